import { effect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { blankFile, type Draft, draftOf, fileOf, isTooLarge } from "../../editor/draft";
import { Review } from "../../editor/review";
import { Workbench } from "../../editor/workbench";
import { lackOf } from "../../game/drafts";
import type { OwnPuzzles } from "../../game/ownPuzzles";
import type { EdgesPuzzle, Puzzle, QueensPuzzle, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";
import { kindOf } from "../../text/describe";
import { editor } from "../../text/editor";
import { Button, type ButtonProps } from "../parts/Button";
import { useTitle } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { KEYS } from "../parts/shortcuts";
import { Toolbar } from "../parts/Toolbar";
import { GALLERY_LINK, ownLink } from "../route";
import type { Services } from "../services";
import type { DeskProps } from "./desk";
import { EdgesDesk } from "./EdgesDesk";
import { FindingChip } from "./FindingChip";
import { QueensDesk } from "./QueensDesk";
import { Start } from "./Start";
import { TilesDesk } from "./TilesDesk";
import "../../styles/editor/screen.css";
import "../../styles/editor/tools.css";

function Desk({ bench, review }: DeskProps<Puzzle>) {
  const as = <P extends Puzzle>() => bench as unknown as Workbench<P>;
  switch (bench.puzzle.value.kind) {
    case "queens":
      return <QueensDesk bench={as<QueensPuzzle>()} review={review} />;
    case "tiles":
      return <TilesDesk bench={as<TilesPuzzle>()} review={review} />;
    case "edges":
      return <EdgesDesk bench={as<EdgesPuzzle>()} review={review} />;
  }
}

/** Saves every change until the returned function is called. */
function keepSaved(bench: Workbench, own: OwnPuzzles, id: string): () => void {
  let saved = bench.draft.peek();
  const stop = effect(() => {
    if (bench.draft.value === saved) return;
    saved = bench.draft.value;
    own.save(id, fileOf(saved));
  });
  return () => {
    stop();
    // A kind that was only looked at leaves no card in the gallery.
    const blank = JSON.stringify(blankFile(kindOf(saved.puzzle)));
    if (lackOf(saved.puzzle) && JSON.stringify(own.draft(id)) === blank) own.remove(id);
  };
}

function Header({ bench }: { bench: Workbench }) {
  const history = (name: "undo" | "redo", can: boolean): ButtonProps => ({
    label: text.play[name],
    icon: name,
    look: "bare",
    shortcut: KEYS[name],
    disabled: !can,
    run: () => bench[name](),
  });
  return (
    <header>
      <a class="button bare" href={GALLERY_LINK} aria-label={text.play.gallery}>
        <Icon name="back" />
      </a>
      <h1 class="spoken">{text.own.make}</h1>
      <input
        class="field title"
        aria-label={editor.title}
        placeholder={text.own.untitled}
        maxLength={80}
        value={bench.draft.value.title}
        onInput={({ currentTarget: { value: title } }) =>
          bench.change((draft) => ({ ...draft, title }), "title")
        }
      />
      <Toolbar
        class="history"
        tools={[history("undo", bench.canUndo.value), history("redo", bench.canRedo.value)]}
      />
    </header>
  );
}

function Actions({ id, review }: { id: string; review: Review }) {
  const { state } = review.finding.value;
  const mayHaveRivals = state === "many" || state === "some";
  return (
    <div class="toolbar actions">
      <Button
        label={editor.challenge}
        icon="target"
        disabled={!mayHaveRivals || review.challenge.value?.done === false}
        run={() => review.makeChallenge()}
      />
      <Button
        label={editor.play}
        icon="play"
        look="primary"
        disabled={!review.isPlayable.value}
        run={() => location.assign(ownLink(id))}
      />
    </div>
  );
}

function Editing({ id, first, services }: { id: string; first: Draft; services: Services }) {
  const { own, solver } = services;
  const bench = useMemo(() => new Workbench(first), [first]);
  const review = useMemo(() => new Review(bench, solver), [bench, solver]);
  useLayoutEffect(() => review.follow(), [review]);
  useLayoutEffect(() => keepSaved(bench, own, id), [bench, own, id]);
  useTitle(text.pageTitle(text.own.editNamed(bench.draft.value.title || text.own.untitled)));
  return (
    <div class="play editor">
      <Header bench={bench} />
      <main class={`desk for-${first.puzzle.kind}`}>
        <FindingChip bench={bench} review={review} solver={solver} />
        <Desk bench={bench} review={review} />
        <Actions id={id} review={review} />
      </main>
    </div>
  );
}

/** `id` names one of the player's own puzzles. With none, the editor asks what to make. */
export function Editor({ id, services }: { id?: string | null; services: Services }) {
  const { own } = services;
  const first = useMemo(() => {
    const file = id && own.draft(id);
    return file ? draftOf(file) : null;
  }, [id, own]);
  if (!id) return <Start own={own} />;
  if (!first) return <Start own={own} notice={editor.start.missing} />;
  if (isTooLarge(first)) return <Start own={own} notice={editor.start.tooLarge} />;
  return <Editing key={id} id={id} first={first} services={services} />;
}
