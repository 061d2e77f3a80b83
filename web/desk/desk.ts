import type { ComponentChildren } from "preact";
import type { Mark } from "../board/Marks";
import { range } from "../core/lists";
import type { Cell, Move, Puzzle, PuzzleFile } from "../generated/messages";
import type { Solver } from "../solver/client";
import type { Draft } from "./draft";
import type { Edits } from "./edits";

export interface DeskProps<P extends Puzzle, M extends Move> {
  edits: Edits<Draft<P, M>>;
  /** For each of two solutions, the moves that the other lacks. Empty unless there are two. */
  differing: M[][];
  /** The cells that the reason for there being no solution speaks of. */
  trouble: Cell[];
  /** What that reason draws on them, if an outline would not do. */
  proof: Mark[];
}

/** What the editor needs of a puzzle whose regions the solver can mend. */
export interface Regions {
  /** Whether a mend moves their borders, or changes their rules. */
  changes: "borders" | "rules";
  /** The name by which the cell's region is pinned, if it has one. */
  nameAt(cell: Cell): string | undefined;
  /** The cell's region, as a screen reader is told of it. */
  describe(cell: Cell): string;
}

/** One family's part of the editor. */
export interface Desk<P extends Puzzle = Puzzle, M extends Move = Move> {
  /** Its stage and its panel. */
  View(props: DeskProps<P, M> & { solver: Solver }): ComponentChildren;
  /** An empty puzzle of the same sort as this one. */
  blankLike(puzzle: P): P;
  /** The puzzle as it is edited, and its frame; null if it is too large for that. */
  open(puzzle: P): Pick<Draft<P>, "puzzle" | "frame"> | null;
  /** What to do next, for a draft that is not finished. */
  describeLack?(puzzle: P): string;
  /** What to say of two solutions whose differences the view leaves unmarked. */
  describeUnmarked?(puzzle: P, differing: M[]): string | false;
  /** The images of an answer that players take for the same one. Any other makes them guess. */
  sameAnswer?: "turned" | "mirrored";
  /** Null if this puzzle can't be mended. */
  regionsOf?(puzzle: P): Regions | null;
}

export function blankFile(desk: Desk, model: Puzzle): PuzzleFile {
  return {
    title: "",
    about: "",
    position: { puzzle: desk.blankLike(model), given: [], moves: [] },
  };
}

export function draftOf(desk: Desk, { title, about, position }: PuzzleFile): Draft | null {
  const opened = desk.open(position.puzzle);
  return opened && { title, about, ...position, ...opened };
}

/** The numbers to choose from. A puzzle from elsewhere may have a larger one. */
export const upTo = (most: number, current: number): number[] => [
  ...new Set([...range(most).map((index) => index + 1), current]),
];
