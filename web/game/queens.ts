import type { Cell, QueenMove, QueensPuzzle } from "../generated/messages";
import { type Clash, cellKey, cellSet, pairs, rectangle } from "./moves";

function attacks({ regions }: QueensPuzzle, a: Cell, b: Cell): boolean {
  const down = Math.abs(a[0] - b[0]);
  const across = Math.abs(a[1] - b[1]);
  if (down === 0 || across === 0) return true;
  if (!regions) return down === across;
  const [one, other] = [a, b].map(([row, column]) => regions[row]?.[column]);
  return (down === 1 && across === 1) || (one !== undefined && one === other);
}

function openSquares({ size, blocked }: QueensPuzzle): Cell[] {
  const closed = cellSet(blocked);
  return rectangle(size, size).filter((cell) => !closed.has(cellKey(cell)));
}

/** The empty squares where a queen would clash. */
export function attackedSquares(puzzle: QueensPuzzle, queens: Cell[]): Cell[] {
  const taken = cellSet(queens);
  return openSquares(puzzle).filter(
    (cell) => !taken.has(cellKey(cell)) && queens.some((queen) => attacks(puzzle, queen, cell)),
  );
}

export function queenClashes(puzzle: QueensPuzzle, moves: QueenMove[]): Clash[] {
  const open = cellSet(openSquares(puzzle));
  const queens = moves.map((move) => move.cell);
  return [
    ...queens
      .filter((cell) => !open.has(cellKey(cell)))
      .map((cell): Clash => ({ code: "off_board", cells: [cell] })),
    ...pairs(queens)
      .filter(([a, b]) => attacks(puzzle, a, b))
      .map((cells): Clash => ({ code: "attack", cells })),
  ];
}
