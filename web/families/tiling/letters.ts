/** A toy's booklet may have its own letters for the pieces. Files, links and saves keep our names. */

import { findPuzzle, TOYS } from "../../catalog/catalog";
import type { TilesPuzzle } from "../../generated/messages";
import { hasBeads } from "./colours";

/** The same on each of a toy's boards, flat or solid, and in a challenge or a link made from one. */
const setOf = (puzzle: TilesPuzzle) =>
  `${hasBeads(puzzle)} ${puzzle.pieces.map(({ name, cells }) => `${name}:${cells.length}`).sort()}`;

const LETTERS = new Map(
  TOYS.flatMap((id) => findPuzzle(id) ?? []).map(({ puzzle, toy }) => [
    setOf(puzzle as TilesPuzzle),
    toy?.letters,
  ]),
);

const known = new WeakMap<TilesPuzzle, Record<string, string> | undefined>();

/** What the page calls a piece. */
export function shownName(puzzle: TilesPuzzle, name: string): string {
  if (!known.has(puzzle)) known.set(puzzle, LETTERS.get(setOf(puzzle)));
  return known.get(puzzle)?.[name] ?? name;
}

/** The pieces in the order of the booklet's letters, or else in their own. */
export function inShownOrder(puzzle: TilesPuzzle): TilesPuzzle["pieces"] {
  const { pieces } = puzzle;
  if (pieces.every(({ name }) => shownName(puzzle, name) === name)) return pieces;
  return pieces.toSorted((a, b) =>
    shownName(puzzle, a.name).localeCompare(shownName(puzzle, b.name)),
  );
}
