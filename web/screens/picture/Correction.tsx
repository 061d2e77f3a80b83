import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, focusBoard } from "../../board/Board";
import { MarkShape, Marks, markEach } from "../../board/Marks";
import { hasCell, withCell } from "../../core/cells";
import { unplayed } from "../../core/position";
import type { Corrector } from "../../desk/corrector";
import { layoutOf } from "../../families";
import type { Cell, Position, Sighting, StatusRequest } from "../../generated/messages";
import type { Point } from "../../grids/points";
import { pictureLink } from "../../parts/links";
import { Problem } from "../../parts/Problem";
import { SolverState, solverDelay } from "../../parts/SolverState";
import type { Services } from "../../parts/services";
import type { Solver } from "../../solver/client";
import { encodeLink } from "../../storage/links";
import { listFacts } from "../../table/describe";
import { text } from "../../text";
import { pictures } from "../../text/pictures";
import { Button } from "../../ui/Button";
import { ClosedByBack, goTo } from "../../ui/back";
import { useAwaited, useReply } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { LiveText } from "../../ui/LiveText";
import { ignoreSecondTap } from "../../ui/secondTap";
import type { Decoded } from "./decode";
import { replacesGame, startGame } from "./game";
import { Photo } from "./Photo";
import { colourOf, straightened } from "./perspective";
import styles from "./picture.module.css";

const STRAIGHT_PIXELS = 1000;

/** It counts for the empty board, and so gives away nothing about the player's marks. */
function Count({ position, solver }: { position: Position; solver: Solver }) {
  const request = useMemo<StatusRequest>(
    () => ({ type: "status", position: unplayed(position) }),
    [JSON.stringify(position.puzzle)],
  );
  const reply = useReply(solver, request);
  const { verdict, tally } = reply?.answer ?? {};
  const { counts } = pictures;
  function wording(): string {
    if (verdict === "dead_end") return counts.none;
    if (tally?.complete) return tally.solutions === "1" ? counts.one : counts.many(tally.solutions);
    if (!reply?.done) return text.solutions.counting;
    return tally ? counts.atLeast(tally.solutions) : counts.unknown;
  }
  return (
    <>
      <LiveText aria-live="polite" class={styles.pictureCount}>
        {solverDelay(solver) ?? wording()}
      </LiveText>
      <SolverState solver={solver} />
    </>
  );
}

interface Props {
  picture: Decoded;
  sighting: Sighting;
  corrector: Corrector;
  services: Services;
  change(sighting: Sighting): void;
  /** The corners or the boards were on show, and took the focus with them. */
  wasAdjusting: boolean;
  adjust(): void;
  /** Where the picture has several boards. */
  chooseAnother?(): void;
}

/** Lays a reading over the straightened picture, for the player to correct and then play. */
export function Correction(props: Props) {
  const { picture, sighting, corrector, services, change, adjust, chooseAnother } = props;
  const { position, doubtful, cure } = sighting;
  const { Overlay, Choices, Options } = corrector;
  const corners = sighting.corners as Point[];
  const layout = useMemo(() => layoutOf(position.puzzle), [corners]);
  const size = layout.rows.length;
  const straight = useMemo(() => {
    const rim = (layout.box.width / size - 1) / 2;
    const data = straightened(picture.pixels, corners, STRAIGHT_PIXELS, rim);
    return new ImageData(data, STRAIGHT_PIXELS);
  }, [picture, corners]);

  const svg = useRef<SVGSVGElement>(null);
  const choices = useRef<HTMLFieldSetElement>(null);
  const [chosen, choose] = useState<Cell | null>(null);
  useLayoutEffect(() => {
    choices.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }, [chosen]);
  useLayoutEffect(() => void (props.wasAdjusting && focusBoard(svg.current)), []);

  const lack = corrector.lack(position.puzzle);
  const file = useMemo(
    () => (lack ? null : { title: "", about: "", position: corrector.settled(position) }),
    [position],
  );
  const path = useAwaited(async () => file && encodeLink(file), [file]);
  const replaces = useAwaited(async () => file && replacesGame(file, services.saves), [file]);

  function close() {
    choose(null);
    focusBoard(svg.current);
  }

  function correct(cell: Cell, corrected: Position) {
    const left = withCell(doubtful, cell, false);
    const stillPoor = left.length > size ? cure : undefined;
    change({ ...sighting, position: corrected, doubtful: left, cure: stillPoor });
    ignoreSecondTap();
    close();
  }

  async function play() {
    if (!file || !path) return;
    await startGame(file, path, services.saves);
    goTo(pictureLink(path));
  }

  const describeCell = (cell: Cell) =>
    listFacts([
      text.spoken.cell(cell),
      ...corrector.describe(position, cell),
      hasCell(doubtful, cell) && pictures.doubtful,
    ]);

  return (
    <>
      <Photo source={straight} class={styles.correction}>
        <Board
          layout={layout}
          svgRef={svg}
          label={text.play.board}
          describeCell={describeCell}
          onPress={(cell) => choose([...cell])}
        >
          <Overlay position={position} bare={chosen} />
          <Marks layout={layout} marks={markEach("trouble", doubtful)} />
          {chosen && <MarkShape layout={layout} mark={{ kind: "look", cells: [chosen] }} />}
        </Board>
      </Photo>
      <div class={`stack ${styles.picturePanel}`}>
        {chosen ? (
          <fieldset
            ref={choices}
            class={`stack ${styles.pictureChoices}`}
            aria-label={pictures.correct(text.spoken.cell(chosen))}
            onKeyDown={({ key }) => key === "Escape" && close()}
          >
            <ClosedByBack close={close} />
            <Choices
              position={position}
              cell={chosen}
              colour={colourOf(picture.pixels, corners, size, chosen)}
              change={(corrected) => correct(chosen, corrected)}
            />
            <Button label={text.close} icon="check" look="bare" once run={close} />
          </fieldset>
        ) : (
          <>
            <div class={`stack ${styles.pictureWords}`}>
              {lack ? (
                <Problem>{lack}</Problem>
              ) : (
                <Count position={position} solver={services.solver} />
              )}
              {!lack && doubtful.length === 0 && <p class="aside">{pictures.how}</p>}
              {replaces && <p class="aside">{pictures.replaces}</p>}
            </div>
            <div class="toolbar">
              <Options
                position={position}
                change={(next) => change({ ...sighting, position: next })}
              />
              <Button label={pictures.adjust} icon="zoom" once run={adjust} />
            </div>
            {doubtful.length > 0 && (
              <p class={styles.pictureDoubts} role="alert">
                <Icon name="question" />{" "}
                <span>{cure ? pictures.cures[cure] : pictures.doubts(doubtful.length)}</span>
              </p>
            )}
            <div class="toolbar">
              {chooseAnother && <Button label={pictures.boards.another} once run={chooseAnother} />}
              <Button
                label={pictures.play}
                icon="play"
                look="primary"
                disabled={!path}
                run={play}
              />
            </div>
          </>
        )}
      </div>
    </>
  );
}
