import { useLayoutEffect, useMemo } from "preact/hooks";
import { proofMarks } from "../../board/proofs";
import type { Desk } from "../../desk/desk";
import { blankFile, draftOf } from "../../desk/desk";
import deskStyles from "../../desk/desk.module.css";
import type { Draft } from "../../desk/draft";
import { Edits } from "../../desk/edits";
import { familyOf } from "../../families";
import type { Puzzle, PuzzleFile } from "../../generated/messages";
import { BackLink } from "../../parts/BackLink";
import { editLink, ownLink } from "../../parts/links";
import type { Services } from "../../parts/services";
import playStyles from "../../play/play.module.css";
import type { Open } from "../../play/route";
import { newOwnId } from "../../storage/ownPuzzles";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { Button } from "../../ui/Button";
import { goTo, renameTo, visit } from "../../ui/back";
import { useTitle } from "../../ui/hooks";
import { Lazy } from "../../ui/Lazy";
import { ignoreSecondTap } from "../../ui/secondTap";
import { historyTools, Toolbar } from "../../ui/Toolbar";
import { DraftSaver } from "./draftSaver";
import styles from "./editor.module.css";
import { FindingChip } from "./FindingChip";
import { Inspector } from "./inspector";
import { withFittingMoves } from "./moves";
import { modelOf, Start } from "./Start";

function useSaver(edits: Edits, desk: Desk, own: Services["own"], id: string): DraftSaver {
  const saver = useMemo(() => {
    // A blank puzzle gets an address of its own when it is first saved.
    const address = editLink(id);
    const onSave = () => location.hash !== address && renameTo(address);
    return new DraftSaver(edits, desk, own, id, onSave);
  }, [edits, desk, own, id]);
  useLayoutEffect(() => saver.follow(), [saver]);
  return saver;
}

function Header({ edits }: { edits: Edits }) {
  return (
    <header>
      <BackLink />
      <h1 class="spoken">{text.own.make}</h1>
      <input
        class={`${deskStyles.field} ${styles.title}`}
        aria-label={editor.title}
        placeholder={text.own.untitled}
        maxLength={80}
        value={edits.draft.value.title}
        onInput={({ currentTarget: { value: title } }) =>
          edits.change((draft) => ({ ...draft, title }), "title")
        }
      />
      <Toolbar tools={historyTools(edits)} />
    </header>
  );
}

function Actions({ inspector, play }: { inspector: Inspector; play(): void }) {
  const { state } = inspector.finding.value;
  const mayHaveRivals = state === "many" || state === "some";
  return (
    <div class={`toolbar ${playStyles.actions}`}>
      <Button
        label={editor.challenge}
        icon="target"
        disabled={!mayHaveRivals || inspector.challenge.value?.done === false}
        run={() => inspector.makeChallenge()}
      />
      <Button
        label={editor.play}
        icon="play"
        look="primary"
        disabled={!inspector.isPlayable.value}
        run={play}
      />
    </div>
  );
}

interface Props {
  id: string;
  desk: Desk;
  file: PuzzleFile;
  services: Services;
}

function Editing({ id, desk, first, services }: Omit<Props, "file"> & { first: Draft }) {
  const { own, solver } = services;
  const edits = useMemo(() => new Edits(first, withFittingMoves), [first]);
  const inspector = useMemo(() => new Inspector(edits, solver), [edits, solver]);
  useLayoutEffect(() => inspector.follow(), [inspector]);
  useLayoutEffect(ignoreSecondTap, []);
  const finding = inspector.finding.value;
  const proof = useMemo(
    () => (finding.state === "none" ? proofMarks(finding.reason) : []),
    [finding],
  );
  const saver = useSaver(edits, desk, own, id);
  function play() {
    saver.ensureSaved();
    goTo(ownLink(id));
  }
  useTitle(text.pageTitle(text.own.editNamed(edits.draft.value.title || text.own.untitled)));
  return (
    <div class={`${playStyles.play} ${styles.editor}`}>
      <Header edits={edits} />
      <main class={styles.desk}>
        <FindingChip desk={desk} edits={edits} inspector={inspector} solver={solver} />
        <desk.View
          edits={edits}
          differing={inspector.differing.value}
          trouble={inspector.trouble.value}
          proof={proof}
        />
        <Actions inspector={inspector} play={play} />
      </main>
    </div>
  );
}

function Opened({ file, ...props }: Props) {
  const first = useMemo(() => draftOf(props.desk, file), [props.desk, file]);
  if (!first) return <Start own={props.services.own} notice={editor.start.tooLarge} />;
  return <Editing {...props} first={first} />;
}

/** Nothing is stored before the first change, so a kind that is only looked at leaves no card. */
function Blank({ model, desk, services }: Pick<Props, "desk" | "services"> & { model: Puzzle }) {
  const [id, file] = useMemo(() => [newOwnId(), blankFile(desk, model)] as const, [desk]);
  return <Opened id={id} desk={desk} file={file} services={services} />;
}

/** Reads the puzzle only now, since another tab may have changed it while the desk was loading. */
function Stored({ id, desk, services }: Omit<Props, "file">) {
  const file = useMemo(() => services.own.draft(id), [id, services]);
  if (!file) return <Start own={services.own} notice={editor.start.missing} />;
  return <Opened id={id} desk={desk} file={file} services={services} />;
}

/** `id` names one of the player's own puzzles, or a blank one. With none, it asks what to make. */
function Editor({ id, services }: { id?: string; services: Services }) {
  const { own } = services;
  const model = useMemo(() => id && modelOf(id), [id]);
  const puzzle = useMemo(() => model || (id && own.draft(id)?.position.puzzle), [id, own]);
  if (!id) return <Start own={own} />;
  if (!puzzle) return <Start own={own} notice={editor.start.missing} />;
  return (
    <Lazy load={familyOf(puzzle).loadDesk}>
      {({ desk }) =>
        model ? (
          <Blank model={model} desk={desk} services={services} />
        ) : (
          <Stored id={id} desk={desk} services={services} />
        )
      }
    </Lazy>
  );
}

export const open: Open = ([id], services) => (
  <Editor key={visit.peek()} id={id} services={services} />
);
