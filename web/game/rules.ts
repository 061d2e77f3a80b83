/** The one rule written twice: tests/contract holds these answers against Python's. */
import type { Cell, Move, PieceMove, Puzzle, QueenMove, TileMove } from "../generated/messages";
import { tileClashes } from "./edges";
import { type Clash, rectangle } from "./moves";
import { queenClashes } from "./queens";
import { isTiled, pieceClashes } from "./tiles";

export function boardCells(puzzle: Puzzle): Cell[] {
  switch (puzzle.kind) {
    case "queens":
      return rectangle(puzzle.size, puzzle.size);
    case "tiles":
      return puzzle.board;
    case "edges":
      return rectangle(puzzle.rows, puzzle.columns);
  }
}

export function findClashes(puzzle: Puzzle, moves: Move[]): Clash[] {
  switch (puzzle.kind) {
    case "queens":
      return queenClashes(puzzle, moves as QueenMove[]);
    case "tiles":
      return pieceClashes(puzzle, moves as PieceMove[]);
    case "edges":
      return tileClashes(puzzle, moves as TileMove[]);
  }
}

function isFull(puzzle: Puzzle, moves: Move[]): boolean {
  switch (puzzle.kind) {
    case "queens":
      return moves.length === puzzle.size;
    case "tiles":
      return isTiled(puzzle, moves as PieceMove[]);
    case "edges":
      return moves.length === puzzle.tiles.length;
  }
}

export function isSolved(puzzle: Puzzle, moves: Move[]): boolean {
  return isFull(puzzle, moves) && findClashes(puzzle, moves).length === 0;
}

/** The moves to drop so that the rest, taken oldest first, break no rule. */
export function offenders(puzzle: Puzzle, given: Move[], moves: Move[]): Move[] {
  const kept = [...given];
  const dropped: Move[] = [];
  for (const move of moves) {
    (findClashes(puzzle, [...kept, move]).length > 0 ? dropped : kept).push(move);
  }
  return dropped;
}
