/** Checks a puzzle that comes from outside: from a link, or from storage. */

import * as v from "valibot";
import { cellsOf } from "../core/moves";
import { distinctCells } from "../core/schema";
import { familyOf, KINDS } from "../families";
import type { Position, PuzzleFile } from "../generated/messages";
import { GRIDS } from "../grids";

const MOST = { moves: 1250, clashes: 2000, proseLength: 2000 };

const schemas = KINDS.map((kind) => familyOf({ kind }).schema);

export const moveSchema = v.union(schemas.map(({ move }) => move));

function isSound({ puzzle, given, moves, crosses = [] }: Position): boolean {
  const { schema, rules } = familyOf(puzzle);
  const { dimensions } = GRIDS[rules.grid(puzzle)];
  const placed = [...given, ...moves];
  return (
    placed.every((move) => v.is(schema.move, move)) &&
    placed.flatMap(cellsOf).every(({ length }) => length === dimensions) &&
    crosses.every(({ length }) => rules.crossable && length === dimensions) &&
    schema.isCoherent(puzzle, placed)
  );
}

const puzzles = schemas.map(({ puzzle }) => puzzle);
const position = v.object({
  puzzle: v.variant("kind", puzzles),
  given: v.array(moveSchema),
  moves: v.array(moveSchema),
  crosses: v.optional(distinctCells),
});

// Stopping at the first fault keeps the checks across fields from data that is past a limit.
export const puzzleFileSchema: v.GenericSchema<unknown, PuzzleFile> = v.config(
  v.object({
    title: v.string(),
    about: v.string(),
    position: v.pipe(
      position,
      v.check((parsed) => isSound(parsed)),
    ),
  }),
  { abortEarly: true },
);

/** Whether the page can draw and play a sound puzzle file without stalling. */
export function fitsOnPage({ title, about, position }: PuzzleFile): boolean {
  const { puzzle, given, moves } = position;
  const { schema, rules } = familyOf(puzzle);
  const placed = [...given, ...moves];
  return (
    Math.max(title.length, about.length) <= MOST.proseLength &&
    placed.length <= MOST.moves &&
    schema.fitsOnPage(puzzle, placed) &&
    rules.clashes(puzzle, placed).length <= MOST.clashes
  );
}
