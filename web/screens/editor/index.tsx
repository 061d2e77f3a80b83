import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { proofMarks } from "../../board/proofs";
import type { Desk } from "../../desk/desk";
import { blankFile, draftOf } from "../../desk/desk";
import deskStyles from "../../desk/desk.module.css";
import type { Draft } from "../../desk/draft";
import { Edits } from "../../desk/edits";
import { familyOf } from "../../families";
import type { Puzzle } from "../../generated/messages";
import { BackLink } from "../../parts/BackLink";
import { editLink, ownLink } from "../../parts/links";
import { OwnGame } from "../../parts/ownGame";
import type { Services } from "../../parts/services";
import playStyles from "../../play/play.module.css";
import type { Open } from "../../play/route";
import { newOwnId } from "../../storage/ownPuzzles";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { goTo, renameTo, visit } from "../../ui/back";
import { useTitle } from "../../ui/hooks";
import { Lazy } from "../../ui/Lazy";
import { ignoreSecondTap } from "../../ui/secondTap";
import { historyTools, Toolbar } from "../../ui/Toolbar";
import { Actions } from "./Actions";
import { DraftSaver } from "./draftSaver";
import styles from "./editor.module.css";
import { FindingChip } from "./FindingChip";
import { Inspector } from "./inspector";
import { LossNote } from "./LossNote";
import { MendDesk } from "./MendDesk";
import { Mending } from "./mending";
import { withFittingMoves } from "./moves";
import { modelOf, Start } from "./Start";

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

interface Props {
  id: string;
  desk: Desk;
  services: Services;
}

function Editing({ id, desk, first, services }: Props & { first: Draft }) {
  const { solver } = services;
  const edits = useMemo(() => new Edits(first, withFittingMoves), [first]);
  const inspector = useMemo(() => new Inspector(edits, solver), [edits, solver]);
  useLayoutEffect(() => inspector.follow(), [inspector]);
  useLayoutEffect(ignoreSecondTap, []);
  const finding = inspector.finding.value;
  const proof = useMemo(
    () => (finding.state === "none" ? proofMarks(finding.reason) : []),
    [finding],
  );
  const saver = useMemo(() => {
    // A blank puzzle gets an address of its own when it is first saved.
    const onSave = () => location.hash !== editLink(id) && renameTo(editLink(id));
    return new DraftSaver(edits, desk, new OwnGame(id, services), onSave);
  }, [edits, desk, services, id]);
  useLayoutEffect(() => saver.follow(), [saver]);
  function play() {
    saver.ensureSaved();
    goTo(ownLink(id));
  }
  const [mending, setMending] = useState<Mending | null>(null);
  const canMend = !!desk.regionsOf?.(edits.puzzle.value);
  const mayMend = canMend && inspector.isPlayable.value;
  // Undo may go back to a draft that is not finished.
  useLayoutEffect(() => void (mayMend || setMending(null)), [mayMend]);
  const toggleMending = () => setMending(mending ? null : new Mending(edits, solver));
  function addGivens() {
    setMending(null);
    inspector.makeChallenge();
  }
  const findings = <FindingChip desk={desk} edits={edits} inspector={inspector} solver={solver} />;
  useTitle(text.pageTitle(text.own.editNamed(edits.draft.value.title || text.own.untitled)));
  return (
    <div class={`${playStyles.play} ${styles.editor}`}>
      <Header edits={edits} />
      <main class={styles.desk}>
        {mending && mayMend ? (
          <MendDesk
            {...{ mending, desk, solver, findings }}
            puzzle={edits.puzzle.value}
            addGivens={inspector.mayHaveRivals.value ? addGivens : undefined}
            close={() => setMending(null)}
          />
        ) : (
          <>
            {findings}
            <desk.View
              edits={edits}
              differing={inspector.differing.value}
              trouble={inspector.trouble.value}
              proof={proof}
              solver={solver}
            />
          </>
        )}
        <LossNote edits={edits} />
        <Actions
          {...{ inspector, mending, play }}
          toggleMending={canMend ? toggleMending : undefined}
        />
      </main>
    </div>
  );
}

/**
 * A stored puzzle is read only now, since another tab may have changed it while the desk was
 * loading. With a `model`, it is a blank one of that sort, which is stored only once it is changed.
 */
function Opened({ model, ...props }: Props & { model?: Puzzle }) {
  const { desk, services } = props;
  const [{ id, file, first }] = useState(() => {
    const file = model ? blankFile(desk, model) : new OwnGame(props.id, services).draft();
    return { id: model ? newOwnId() : props.id, file, first: file && draftOf(desk, file) };
  });
  if (first) return <Editing {...props} id={id} first={first} />;
  return <Start own={services.own} notice={editor.start[file ? "tooLarge" : "missing"]} />;
}

/** `id` names one of the player's own puzzles, or a blank one. With none, it asks what to make. */
function Editor({ id, services }: { id?: string; services: Services }) {
  const { own } = services;
  const model = useMemo(() => modelOf(id ?? ""), [id]);
  const puzzle = useMemo(() => model || (id && own.draft(id)?.position.puzzle), [id, own]);
  if (!id) return <Start own={own} />;
  if (!puzzle) return <Start own={own} notice={editor.start.missing} />;
  return (
    <Lazy load={familyOf(puzzle).loadDesk}>
      {({ desk }) => <Opened id={id} model={model} desk={desk} services={services} />}
    </Lazy>
  );
}

export const open: Open = async ([id], services) => {
  const key = visit.peek();
  if (id) await new OwnGame(id, services).recall();
  return <Editor key={key} id={id} services={services} />;
};
