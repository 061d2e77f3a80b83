/** A board that is still being drawn, anywhere on the editor's canvas. */
import { extentOf } from "../../core/cells";
import { range } from "../../core/lists";
import type { Schema } from "../../core/schema";
import type { Cell, DominoMove, PipsPuzzle } from "../../generated/messages";
import { boardOf, NO_RULE, nameAt } from "./regions";

export interface Laid {
  puzzle: PipsPuzzle;
  given: DominoMove[];
  moves: DominoMove[];
}

export const stepped = ([row, column]: Cell, [down, right]: Cell): Cell => [
  row + down,
  column + right,
];

const back = (step: Cell) => step.map((length) => 0 - length);

const shiftedMoves = (moves: DominoMove[], step: Cell) =>
  moves.map((move) => ({ ...move, cells: move.cells.map((cell) => stepped(cell, step)) }));

/** The first row and the first column that have a cell. */
export const cornerOf = (puzzle: PipsPuzzle): Cell =>
  [0, 1].map((axis) => Math.min(...boardOf(puzzle).map((cell) => cell[axis])));

/** Moves a board that has cells, and leaves `margin` empty rows and columns after it. */
export function shifted<L extends Laid>(laid: L, step: Cell, margin = 0): L {
  const { puzzle } = laid;
  const [rows, columns] = stepped(extentOf(boardOf(puzzle)), step);
  const regions = range(rows + margin).map((row) =>
    range(columns + margin).map((column) => nameAt(puzzle, stepped([row, column], back(step)))),
  );
  const [given, moves] = [laid.given, laid.moves].map((some) => shiftedMoves(some, step));
  return { ...laid, puzzle: { ...puzzle, regions }, given, moves };
}

export const cornered = <L extends Laid>(laid: L): L => shifted(laid, back(cornerOf(laid.puzzle)));

export const drafts: Schema<PipsPuzzle, DominoMove>["drafts"] = {
  isFinished: (puzzle) =>
    puzzle.dominoes.length > 0 && boardOf(puzzle).length === 2 * puzzle.dominoes.length,
  padded: (puzzle) => (boardOf(puzzle).length > 0 ? puzzle : { ...puzzle, regions: [[NO_RULE]] }),
  cornered,
  uncornered: (puzzle, moves) => shiftedMoves(moves, cornerOf(puzzle)),
};
