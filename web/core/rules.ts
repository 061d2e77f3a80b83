import type { Cell, GridName, Move, Puzzle, ReasonCode } from "../generated/messages";

/** A broken rule, and where to mark it. */
export interface Clash {
  code: ReasonCode;
  cells: Cell[];
  /** For a clash along one side of the first cell: the step across that side. */
  towards?: Cell;
  /** Its cells are marked as one shape. */
  isWhole?: boolean;
}

/** A row or a region, and how many of its cells are covered once it is finished. */
export interface Unit {
  cells: Cell[];
  needs: number;
}

/** A family's rules. Python has them too, and tests/contract checks that the two agree. */
export interface Rules<P = Puzzle, M = Move> {
  cells(puzzle: P): Cell[];
  grid(puzzle: P): GridName;
  clashes(puzzle: P, moves: M[]): Clash[];
  /** Whether these moves would win, if they had no clash. */
  isFull(puzzle: P, moves: M[]): boolean;
  /** Whether play goes on from a solution, in a puzzle that even the empty board solves. */
  goesOn?(puzzle: P, moves: M[]): boolean;
  /** A few legal moves for a puzzle's picture. They are greedy, so they give no answer away. */
  sample(puzzle: P, given: M[]): M[];
  /** Where the player may make crosses: the cells that take one while they are empty. */
  crossable?(puzzle: P): Cell[];
  /** Where the player may make notes: whether this is one. */
  isNote?(puzzle: P, note: number[][]): boolean;
  /** What moves on these cells may finish, where that is not simply a full row. */
  unitsThrough?(puzzle: P, cells: Cell[]): Unit[];
}

export const isSolved = <P, M>(rules: Rules<P, M>, puzzle: P, moves: M[]): boolean =>
  rules.isFull(puzzle, moves) && rules.clashes(puzzle, moves).length === 0;

/** The moves to drop so that the rest, taken oldest first, break no rule. */
export function offenders<P, M>(rules: Rules<P, M>, puzzle: P, given: M[], moves: M[]): M[] {
  const kept = [...given];
  const dropped: M[] = [];
  for (const move of moves) {
    (rules.clashes(puzzle, [...kept, move]).length > 0 ? dropped : kept).push(move);
  }
  return dropped;
}

/** For `sample`: from each list of tries, the first move that adds no clash. */
export function firstFits<P, M>(rules: Rules<P, M>, puzzle: P, given: M[], tries: M[][]): M[] {
  const moves = [...given];
  for (const list of tries) {
    const move = list.find((next) => rules.clashes(puzzle, [...moves, next]).length === 0);
    if (move) moves.push(move);
  }
  return moves.slice(given.length);
}

/** Whether the game is over: it is solved, and play does not go on. */
export function isWon<P, M>(rules: Rules<P, M>, puzzle: P, moves: M[]): boolean {
  return isSolved(rules, puzzle, moves) && !rules.goesOn?.(puzzle, moves);
}
