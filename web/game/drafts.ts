/** A draft is a puzzle file that may still lack parts. This tells what it lacks, and finishes it. */
import * as v from "valibot";
import type { Cell, GridName, Position, Puzzle, PuzzleFile } from "../generated/messages";
import { modulo } from "./moves";
import { puzzleFileSchema } from "./schemas";

/** The side of an edge tile that has no label yet. */
export const BLANK = "";

export type Lack =
  | { code: "board" | "pieces" }
  | { code: "regions"; painted: number; needed: number }
  | { code: "sides"; left: number };

export function lackOf(puzzle: Puzzle): Lack | null {
  switch (puzzle.kind) {
    case "queens": {
      const painted = puzzle.regions ? new Set(puzzle.regions.flat()).size : puzzle.size;
      return painted === puzzle.size ? null : { code: "regions", painted, needed: puzzle.size };
    }
    case "tiles":
      if (puzzle.board.length === 0) return { code: "board" };
      return puzzle.pieces.some(({ cells }) => cells.length > 0) ? null : { code: "pieces" };
    case "edges": {
      const left = puzzle.tiles.flat().filter((label) => label === BLANK).length;
      return left > 0 ? { code: "sides", left } : null;
    }
  }
}

/** The slide that takes these cells to the top left corner. Triangles keep their direction. */
export function toCorner(grid: GridName, cells: Cell[]): (cell: Cell) => Cell {
  const corner = cells[0].map((_, axis) => Math.min(...cells.map((cell) => cell[axis])));
  if (grid === "triangle") corner[1] -= modulo(corner[1], 2);
  return (cell) => cell.map((value, axis) => value - corner[axis]);
}

export function withoutEmptyPieces(puzzle: Puzzle): Puzzle {
  if (puzzle.kind !== "tiles") return puzzle;
  return { ...puzzle, pieces: puzzle.pieces.filter(({ cells }) => cells.length > 0) };
}

function trimmed({ puzzle: drawn, given, moves }: Position): Position {
  const puzzle = withoutEmptyPieces(drawn);
  if (puzzle.kind !== "tiles") return { puzzle, given, moves };
  const slide = toCorner(puzzle.grid, puzzle.board);
  const slid = (placed: Position["moves"]) =>
    placed.map((move) => ("cells" in move ? { ...move, cells: move.cells.map(slide) } : move));
  const pieces = puzzle.pieces.map((piece) => ({
    ...piece,
    cells: piece.cells.map(toCorner(puzzle.grid, piece.cells)),
  }));
  return {
    puzzle: { ...puzzle, board: puzzle.board.map(slide), pieces },
    given: slid(given),
    moves: slid(moves),
  };
}

/** The draft as a puzzle to play, or null while it lacks something. */
export function finished(draft: PuzzleFile): PuzzleFile | null {
  if (lackOf(draft.position.puzzle)) return null;
  return { ...draft, position: trimmed(draft.position) };
}

function withStandIns(puzzle: Puzzle): Puzzle {
  switch (puzzle.kind) {
    case "queens": {
      const byRow = (row: string[], at: number) => row.map((name) => name.trim() && String(at));
      return { ...puzzle, regions: puzzle.regions === null ? null : puzzle.regions.map(byRow) };
    }
    case "tiles": {
      const origin = puzzle.grid === "cube" ? [0, 0, 0] : [0, 0];
      const some = (cells: Cell[]) => (cells.length === 0 ? [origin] : cells);
      const box =
        puzzle.pieces.length === 0 ? [{ name: "?", cells: [], copies: 1 }] : puzzle.pieces;
      const pieces = box.map((piece) => ({ ...piece, cells: some(piece.cells) }));
      return { ...puzzle, board: some(puzzle.board), pieces };
    }
    case "edges": {
      const tiles = puzzle.tiles.map((tile) => tile.map((side) => (side === BLANK ? "?" : side)));
      return { ...puzzle, tiles };
    }
  }
}

/** Whether a value would be a sound puzzle file, with stand-ins for what it lacks. */
export function isDraft(value: unknown): value is PuzzleFile {
  try {
    const { position, ...words } = value as PuzzleFile;
    const puzzle = withStandIns(position.puzzle);
    return v.is(puzzleFileSchema, { ...words, position: { ...position, puzzle } });
  } catch {
    // It has not even the outline of one.
    return false;
  }
}
