import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { familyOf } from "../../families";
import limits from "../../generated/limits.json";
import type { Sighting } from "../../generated/messages";
import type { Point } from "../../grids/points";
import { BackLink } from "../../parts/BackLink";
import { bringPicture, brought } from "../../parts/bring";
import { Problem } from "../../parts/Problem";
import type { Services } from "../../parts/services";
import type { Open } from "../../play/route";
import { type Held, hold, note, recall, takeShared } from "../../storage/heldPicture";
import { text } from "../../text";
import { pictures } from "../../text/pictures";
import { ClosedByBack } from "../../ui/back";
import { FileButton } from "../../ui/FileButton";
import { useAwaited, useTitle } from "../../ui/hooks";
import { Lazy } from "../../ui/Lazy";
import { Boards } from "./Boards";
import { Corners, type Pointing } from "./Corners";
import { Correction } from "./Correction";
import { type Decoded, decode } from "./decode";
import { NoBoard, Scanning, Stopped } from "./Notices";
import styles from "./picture.module.css";

const FAULTS = {
  heavy: pictures.faults.heavy(limits.picture.bytes / 2 ** 20),
  large: pictures.faults.large(limits.picture.pixels / 1e6),
  undecodable: pictures.faults.undecodable,
};

interface Props {
  held: Held;
  services: Services;
}

/** From the pixels to a reading: found by the solver, or pointed out by the player. */
function Reading({ held, picture, services }: Props & { picture: Decoded }) {
  const { solver } = services;
  const { sighting, boards } = held;
  const [pointing, setPointing] = useState<Pointing | null>(null);
  const [isScanning, setScanning] = useState(sighting === undefined);
  const [soFar, setSoFar] = useState(0);
  const [isAdjusting, setAdjusting] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  const [problem, setProblem] = useState<string>();

  const wasAdjusting = useRef(false);
  wasAdjusting.current ||= isAdjusting || isChoosing;

  function change(next: Sighting | null, among = boards) {
    if (brought.value?.id === held.id) brought.value = { ...held, sighting: next, boards: among };
  }

  useEffect(() => {
    if (!isScanning) return;
    const { width, height, data } = picture.pixels;
    return solver.ask({ type: "scan", width, height, pixels: data, ...pointing }, (reply) => {
      if (!reply.done) return setSoFar(reply.answer?.found ?? 0);
      const all = reply.answer?.sightings ?? [];
      const found = all.at(0);
      if (all.length > 1) change(null, all);
      else if (found || !sighting) change(found ?? null);
      setProblem(found || !pointing ? undefined : pictures.notThere);
      setAdjusting(!found && pointing !== null);
      if (found) setChoosing(false);
      setScanning(false);
    });
  }, [isScanning]);

  if (isScanning) {
    // To point out one board is quicker than to wait for them all. Only region boards come in numbers.
    const stop = () => {
      setScanning(false);
      setAdjusting(soFar > 1 || pointing !== null);
      setProblem(undefined);
    };
    return <Scanning picture={picture} solver={solver} found={soFar} cancel={stop} />;
  }

  function read(wanted: Pointing | null) {
    setPointing(wanted);
    setSoFar(0);
    setScanning(true);
  }

  function cancel() {
    setAdjusting(false);
    setProblem(undefined);
  }

  if (isAdjusting) {
    const corners = (isChoosing ? undefined : sighting?.corners) as Point[];
    const first = pointing && (problem || !corners) ? pointing : { ...pointing, corners };
    return (
      <ClosedByBack key="corners" close={cancel}>
        <Corners picture={picture} first={first} problem={problem} read={read} cancel={cancel} />
      </ClosedByBack>
    );
  }
  if (sighting === undefined)
    return (
      <Stopped picture={picture} readAgain={() => read(null)} pointOut={() => setAdjusting(true)} />
    );
  if (!sighting && !boards)
    return (
      <NoBoard
        takesFocus={wasAdjusting.current}
        picture={picture}
        pointOut={() => setAdjusting(true)}
      />
    );
  if (!sighting || isChoosing) {
    const choose = (board: Sighting) => {
      wasAdjusting.current = true;
      setPointing(null);
      setChoosing(false);
      // The board that was on show keeps its corrections.
      if (String(board.corners) !== String(sighting?.corners)) change(board);
    };
    return (
      <>
        {isChoosing && <ClosedByBack key="boards" close={() => setChoosing(false)} />}
        <Boards
          picture={picture}
          boards={boards ?? []}
          choose={choose}
          pointOut={() => setAdjusting(true)}
          takesFocus={wasAdjusting.current}
        />
      </>
    );
  }
  const load = familyOf(sighting.position.puzzle).loadCorrector;
  return (
    load && (
      <Lazy load={load}>
        {({ corrector }) => (
          <Correction
            picture={picture}
            sighting={sighting}
            corrector={corrector}
            services={services}
            change={change}
            wasAdjusting={wasAdjusting.current}
            adjust={() => setAdjusting(true)}
            chooseAnother={boards && (() => setChoosing(true))}
          />
        )}
      </Lazy>
    )
  );
}

function Notice({ children }: { children: ComponentChildren }) {
  return <div class={styles.pictureNotice}>{children}</div>;
}

function Picture({ held, services }: Props) {
  const picture = useAwaited(() => decode(held.file), []);
  const isDecoded = typeof picture === "object";
  useEffect(() => (isDecoded ? hold(held) : undefined), [isDecoded]);
  useEffect(() => note(held), [held]);
  if (isDecoded) return <Reading held={held} picture={picture} services={services} />;
  return (
    <Notice>
      {picture ? <Problem>{FAULTS[picture]}</Problem> : <p role="status">{pictures.reading}</p>}
    </Notice>
  );
}

async function findPicture(): Promise<true> {
  const found = (await takeShared()) ?? brought.peek() ?? (await recall());
  if (found && found.id >= (brought.peek()?.id ?? 0)) brought.value = found;
  return true;
}

const CHOOSER = { icon: "picture", accept: "image/*", take: bringPicture } as const;

function PictureScreen({ services }: { services: Services }) {
  const hasLooked = useAwaited(findPicture, []);
  const held = brought.value;
  useTitle(text.pageTitle(pictures.title));
  return (
    <main class={styles.pictureScreen}>
      <header>
        <BackLink />
        <h1>{pictures.title}</h1>
        {held && <FileButton label={pictures.another} {...CHOOSER} />}
      </header>
      {held && <Picture key={held.id} held={held} services={services} />}
      {!held && hasLooked && (
        <Notice>
          <p>{text.own.stuck.about}</p>
          <FileButton label={text.own.stuck.choose} look="primary" {...CHOOSER} />
        </Notice>
      )}
    </main>
  );
}

export const open: Open = (_, services) => <PictureScreen services={services} />;
