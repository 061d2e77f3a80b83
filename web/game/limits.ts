/** What the page can draw and play without stalling. The solver's limits are higher. */
import type { Move, Position, Puzzle, PuzzleFile, TilesPuzzle } from "../generated/messages";
import { cellsOf, pieceOf } from "./moves";
import { findClashes } from "./rules";
import { pieceNamed } from "./tiles";

export const MOST_BYTES = 2 ** 20;

const MOST = {
  queens: 64,
  tiles: 400,
  moves: 1250,
  boardCells: 2500,
  boardSpan: 200,
  pieceKinds: 200,
  coveredCells: 5000,
  // The board's cells times the pieces' cells. Cubes try all their turns at once.
  flatWork: 1_000_000,
  cubeWork: 100_000,
  clashes: 2000,
  nameLength: 100,
  proseLength: 2000,
};

function namesIn(puzzle: Puzzle): string[] {
  if (puzzle.kind === "tiles") return puzzle.pieces.map(({ name }) => name);
  return (puzzle.kind === "edges" ? puzzle.tiles : (puzzle.regions ?? [])).flat();
}

function tilingFits(puzzle: TilesPuzzle, placed: Move[]): boolean {
  const { board, pieces, grid } = puzzle;
  const drawn = pieces.flatMap(({ cells }) => cells);
  const sizeOf = (move: Move) =>
    Math.max(cellsOf(move).length, pieceNamed(puzzle, pieceOf(move)).cells.length);
  return (
    board.length <= MOST.boardCells &&
    pieces.length <= MOST.pieceKinds &&
    drawn.length <= MOST.coveredCells &&
    [...board, ...drawn].flat().every((value) => Math.abs(value) < MOST.boardSpan) &&
    board.length * drawn.length <= (grid === "cube" ? MOST.cubeWork : MOST.flatWork) &&
    placed.reduce((sum, move) => sum + sizeOf(move), 0) <= MOST.coveredCells
  );
}

function positionFits({ puzzle, given, moves }: Position): boolean {
  const placed = [...given, ...moves];
  if (placed.length > MOST.moves) return false;
  if (puzzle.kind === "queens" && puzzle.size > MOST.queens) return false;
  if (puzzle.kind === "edges" && puzzle.tiles.length > MOST.tiles) return false;
  if (puzzle.kind === "tiles" && !tilingFits(puzzle, placed)) return false;
  return findClashes(puzzle, placed).length <= MOST.clashes;
}

/** Takes a file that has passed `puzzleFileSchema`. */
export function fitsOnPage({ title, about, position }: PuzzleFile): boolean {
  return (
    Math.max(title.length, about.length) <= MOST.proseLength &&
    namesIn(position.puzzle).every((name) => name.length <= MOST.nameLength) &&
    positionFits(position)
  );
}
