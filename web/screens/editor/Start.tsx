import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { allPuzzles, findPuzzle } from "../../catalog/catalog";
import { unplayed } from "../../core/position";
import { familyOf } from "../../families";
import type { Puzzle, PuzzleFile } from "../../generated/messages";
import { BackLink } from "../../parts/BackLink";
import { addCopy } from "../../parts/keep";
import { editLink } from "../../parts/links";
import { Sample } from "../../parts/Picture";
import { wordsOf } from "../../parts/titles";
import type { OwnPuzzles } from "../../storage/ownPuzzles";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { Button } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { useTitle } from "../../ui/hooks";
import { Select } from "../../ui/Select";
import styles from "./start.module.css";

// A catalogue puzzle stands for each sort of blank one, whose address ends in its key.
const MODELS = new Map([
  ["new-regions", "regions-6"],
  ["new-dominoes", "number-dominoes"],
  ["new-tiles", "pentominoes-6x10"],
  ["new-edges", "heads-and-tails"],
  ["new-queens", "blocked-queens"],
  ["new-hexagons", "tetrahexes"],
  ["new-triangles", "hexiamonds"],
  ["new-cubes", "soma-cube"],
  ["new-balls", "bead-pyramid"],
]);

export const modelOf = (id: string): Puzzle | undefined => findPuzzle(MODELS.get(id) ?? "")?.puzzle;

const nameOf = (puzzle: Puzzle) => familyOf(puzzle).words.name(puzzle);

function BlankCard({ id }: { id: string }) {
  const puzzle = useMemo(() => modelOf(id), [id]);
  if (!puzzle) return null;
  return (
    <li>
      <button type="button" class="card" onClick={() => goTo(editLink(id))}>
        <span class="card-picture">
          <Sample puzzle={puzzle} />
        </span>
        {nameOf(puzzle)}
      </button>
    </li>
  );
}

/** Asks what to make: a blank puzzle of some kind, or a copy of one that exists. */
export function Start({ own, notice }: { own: OwnPuzzles; notice?: string }) {
  const originals = useMemo((): PuzzleFile[] => {
    const catalogue = allPuzzles().map((entry) => ({
      title: wordsOf(entry).title,
      about: "",
      position: { puzzle: entry.puzzle, given: entry.given, moves: [] },
    }));
    const mine = own.all().map(({ file }) => ({ ...file, position: unplayed(file.position) }));
    return [...mine, ...catalogue];
  }, [own]);
  const [original, setOriginal] = useState(0);
  const begin = (file: PuzzleFile) => goTo(editLink(addCopy(file, own)));
  useTitle(text.pageTitle(text.own.make));
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <main class={styles.editorStart}>
      <header>
        <BackLink />
        <h1>{text.own.make}</h1>
      </header>
      {notice && <p role="alert">{notice}</p>}
      <h2>{editor.start.question}</h2>
      <ul>
        {[...MODELS.keys()].map((id) => (
          <BlankCard key={id} id={id} />
        ))}
      </ul>
      <h2>{editor.start.existing}</h2>
      <div class="toolbar">
        <Select
          label={editor.start.existing}
          value={original}
          options={[...originals.keys()]}
          show={(at) => originals[at].title || nameOf(originals[at].position.puzzle)}
          choose={(at) => setOriginal(at)}
        />
        <Button
          label={editor.start.copy}
          icon="pencil"
          once
          run={() => begin(originals[original])}
        />
      </div>
    </main>
  );
}
