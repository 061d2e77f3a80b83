import { hasCell, sameCell, without } from "../game/moves";
import { offenders } from "../game/rules";
import type { Cell, Move, Puzzle } from "../generated/messages";
import type { Draft } from "./draft";

export function withCell(cells: Cell[], cell: Cell, wanted: boolean): Cell[] {
  if (hasCell(cells, cell) === wanted) return cells;
  return wanted ? [...cells, cell] : cells.filter((other) => !sameCell(other, cell));
}

function exists(puzzle: Puzzle, move: Move): boolean {
  if (puzzle.kind !== "tiles" || !("piece" in move)) return true;
  return puzzle.pieces.some(({ name, cells }) => name === move.piece && cells.length > 0);
}

/** Changes the puzzle, and drops the givens that the change has made illegal. */
export function revised<P extends Puzzle>(draft: Draft<P>, changes: Partial<P>): Draft<P> {
  const puzzle = { ...draft.puzzle, ...changes };
  const given = draft.given.filter((move) => exists(puzzle, move));
  return { ...draft, puzzle, given: without(given, offenders(puzzle, [], given)) };
}
