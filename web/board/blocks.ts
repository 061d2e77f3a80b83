import { cellKey, cellSet, cellsOf } from "../game/moves";
import type { Cell, Move, TilesPuzzle } from "../generated/messages";
import { moveColour } from "./palette";
import type { Block } from "./Solid";

export function emptyCells(puzzle: TilesPuzzle, moves: Move[]): Cell[] {
  const filled = cellSet(moves.flatMap(cellsOf));
  return puzzle.board.filter((cell) => !filled.has(cellKey(cell)));
}

export function blocksOf(puzzle: TilesPuzzle, move: Move): Block[] {
  return cellsOf(move).map((cell) => ({ cell, colour: moveColour(puzzle, move) }));
}
