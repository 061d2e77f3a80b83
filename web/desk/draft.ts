import { rectangle } from "../core/cells";
import { range } from "../core/lists";
import { without } from "../core/moves";
import { withCrosses } from "../core/position";
import type { Rules } from "../core/rules";
import { offenders } from "../core/rules";
import type { Cell, Move, Puzzle, PuzzleFile } from "../generated/messages";

/** All that undo brings back. */
export interface Draft<P extends Puzzle = Puzzle, M extends Move = Move> {
  title: string;
  about: string;
  puzzle: P;
  given: M[];
  /** The moves of its game. */
  moves: M[];
  /** And that game's crosses. */
  crosses?: Cell[];
  /** The length of each axis of the area where the board is drawn. */
  frame: number[];
}

/** Past this, cells are too small to press, and too many to draw at every stroke. */
const MOST_DRAWN_CELLS = 2500;

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const isTooLarge = (frame: number[]): boolean =>
  frame.reduce((all, length) => all * length, 1) > MOST_DRAWN_CELLS;

export function cellsIn(frame: number[]): Cell[] {
  const [rows, columns] = frame.slice(-2);
  const layer = rectangle(rows, columns);
  if (frame.length === 2) return layer;
  return range(frame[0]).flatMap((at) => layer.map((cell) => [at, ...cell]));
}

/** The first of A to Z, then A2 to Z2 and so on, that is not taken. */
export function freshName(taken: string[], stems = LETTERS): string {
  for (let round = 1; ; round++) {
    const names = stems.map((stem) => (round === 1 ? stem : `${stem}${round}`));
    const name = names.find((each) => !taken.includes(each));
    if (name) return name;
  }
}

export function fileOf({ title, about, puzzle, given, moves, crosses }: Draft): PuzzleFile {
  return { title, about, position: withCrosses({ puzzle, given, moves }, crosses) };
}

/** Changes the puzzle, and drops the givens that the change has made illegal. */
export function revised<P extends Puzzle, M extends Move>(
  rules: Rules<P, M>,
  draft: Draft<P, M>,
  changes: Partial<P>,
): Draft<P, M> {
  const puzzle = { ...draft.puzzle, ...changes };
  return {
    ...draft,
    puzzle,
    given: without(draft.given, offenders(rules, puzzle, [], draft.given)),
  };
}
