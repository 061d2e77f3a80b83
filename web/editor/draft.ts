import { BLANK, toCorner } from "../game/drafts";
import { range, rectangle } from "../game/moves";
import type { Cell, GridName, Move, Puzzle, PuzzleFile } from "../generated/messages";

/** All that undo brings back. */
export interface Draft<P extends Puzzle = Puzzle> {
  title: string;
  about: string;
  puzzle: P;
  given: Move[];
  /** The length of each axis of the area where the board is drawn. */
  frame: number[];
}

export const KINDS = ["regions", "square", "edges", "queens", "hex", "triangle", "cube"] as const;
export type Kind = (typeof KINDS)[number];

/** Past this, cells are too small to press, and too many to draw at every stroke. */
const MOST_DRAWN_CELLS = 2500;

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const FIRST_FRAMES: Record<GridName, number[]> = {
  square: [6, 10],
  hex: [4, 7],
  triangle: [6, 12],
  cube: [3, 3, 3],
};

const volume = (frame: number[]): number => frame.reduce((all, length) => all * length, 1);

export function cellsIn(frame: number[]): Cell[] {
  const [rows, columns] = frame.slice(-2);
  const layer = rectangle(rows, columns);
  if (frame.length === 2) return layer;
  return range(frame[0]).flatMap((at) => layer.map((cell) => [at, ...cell]));
}

export const isIn = (frame: number[], cell: Cell): boolean =>
  cell.every((value, axis) => value >= 0 && value < frame[axis]);

export const extentOf = (cells: Cell[]): number[] =>
  cells[0].map((_, axis) => 1 + Math.max(...cells.map((cell) => cell[axis])));

/** The first of A to Z, then A2 to Z2 and so on, that is not taken. */
export function freshName(taken: string[], stems = LETTERS): string {
  for (let round = 1; ; round++) {
    const names = stems.map((stem) => (round === 1 ? stem : `${stem}${round}`));
    const name = names.find((each) => !taken.includes(each));
    if (name) return name;
  }
}

/** One region covers all, so the largest of a real puzzle needs no painting. */
export const oneRegion = (size: number): string[][] =>
  range(size).map(() => range(size).map(() => LETTERS[0]));

export const blankTile = (): string[] => [BLANK, BLANK, BLANK, BLANK];

function blankPuzzle(kind: Kind): Puzzle {
  switch (kind) {
    case "queens":
    case "regions":
      return {
        kind: "queens",
        size: 8,
        blocked: [],
        regions: kind === "regions" ? oneRegion(8) : null,
      };
    case "edges":
      return {
        kind,
        rows: 3,
        columns: 3,
        match: "opposite",
        turns: "rotate",
        border: null,
        tiles: range(9).map(blankTile),
      };
    default:
      return {
        kind: "tiles",
        grid: kind,
        turns: kind === "cube" ? "rotate" : "flip",
        gaps: false,
        spares: false,
        board: cellsIn(FIRST_FRAMES[kind]),
        pieces: [],
      };
  }
}

export function blankFile(kind: Kind): PuzzleFile {
  return { title: "", about: "", position: { puzzle: blankPuzzle(kind), given: [], moves: [] } };
}

function frameOf(puzzle: Puzzle): number[] {
  switch (puzzle.kind) {
    case "queens":
      return [puzzle.size, puzzle.size];
    case "edges":
      return [puzzle.rows, puzzle.columns];
    case "tiles":
      return puzzle.board.length > 0 ? extentOf(puzzle.board) : FIRST_FRAMES[puzzle.grid];
  }
}

export function draftOf({ title, about, position: { puzzle, given } }: PuzzleFile): Draft {
  const draft = { title, about, puzzle, given, frame: frameOf(puzzle) };
  if (puzzle.kind !== "tiles") return draft;
  const pieces = puzzle.pieces.map(({ cells, ...piece }) => ({
    ...piece,
    cells: cells.length > 0 ? cells.map(toCorner(puzzle.grid, cells)) : cells,
  }));
  return { ...draft, puzzle: { ...puzzle, pieces } };
}

export function fileOf({ title, about, puzzle, given }: Draft): PuzzleFile {
  return { title, about, position: { puzzle, given, moves: [] } };
}

export function isTooLarge({ puzzle, frame }: Draft): boolean {
  const shapes = puzzle.kind === "tiles" ? puzzle.pieces.map(({ cells }) => cells) : [];
  const frames = [frame, ...shapes.filter((cells) => cells.length > 0).map(extentOf)];
  return frames.some((each) => volume(each) > MOST_DRAWN_CELLS);
}
