import type { EdgesPuzzle, Move, Puzzle, QueensPuzzle, TilesPuzzle } from "../generated/messages";
import { orientations, slide } from "./grids";
import { cellKey, cellSet, cellsOf, inReadingOrder, pieceOf, range, rectangle } from "./moves";
import { findClashes } from "./rules";

const SHARE_SHOWN = 0.6;

function sampleQueens(puzzle: QueensPuzzle, given: Move[]): Move[] {
  const { size } = puzzle;
  const moves = [...given];
  for (const row of range(size).filter((index) => index % 2 === 0)) {
    const tries = range(size).map((step) => ({ cell: [row, (row * 3 + 1 + step) % size] }));
    const move = tries.find((next) => findClashes(puzzle, [...moves, next]).length === 0);
    if (move) moves.push(move);
  }
  return moves.slice(given.length);
}

function samplePieces(puzzle: TilesPuzzle, given: Move[]): Move[] {
  const { grid, turns, board, pieces } = puzzle;
  const taken = cellSet(given.flatMap(cellsOf));
  const free = cellSet(board.filter((cell) => !taken.has(cellKey(cell))));
  const box = pieces.map(({ name, cells, copies }) => ({
    name,
    forms: orientations(grid, cells, turns).map(inReadingOrder),
    left: copies - given.filter((move) => pieceOf(move) === name).length,
  }));
  const moves: Move[] = [];
  for (const target of inReadingOrder(board)) {
    if (free.size <= board.length * (1 - SHARE_SHOWN)) break;
    for (const piece of box) {
      if (piece.left === 0 || !free.has(cellKey(target))) continue;
      const cells = piece.forms
        .map((form) => slide(grid, form, form[0], target))
        .find((place) => place?.every((cell) => free.has(cellKey(cell))));
      if (!cells) continue;
      moves.push({ piece: piece.name, cells });
      piece.left -= 1;
      for (const cell of cells) free.delete(cellKey(cell));
    }
  }
  return moves;
}

function sampleTiles(puzzle: EdgesPuzzle, given: Move[]): Move[] {
  const cells = rectangle(puzzle.rows, puzzle.columns);
  const turns = range(puzzle.turns === "none" ? 1 : 4);
  const moves = [...given];
  for (const cell of cells.slice(0, Math.ceil(cells.length * SHARE_SHOWN))) {
    const move = puzzle.tiles
      .flatMap((_, index) => turns.map((turn) => ({ cell, tile: index + 1, turn })))
      .find((next) => findClashes(puzzle, [...moves, next]).length === 0);
    if (move) moves.push(move);
  }
  return moves.slice(given.length);
}

/** A few legal moves for a puzzle's picture. They are greedy, so they give no answer away. */
export function sampleMoves(puzzle: Puzzle, given: Move[]): Move[] {
  switch (puzzle.kind) {
    case "queens":
      return sampleQueens(puzzle, given);
    case "tiles":
      return samplePieces(puzzle, given);
    case "edges":
      return sampleTiles(puzzle, given);
  }
}
