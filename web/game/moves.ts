import type { Cell, Move, ReasonCode } from "../generated/messages";

/** A broken rule, and where to mark it. */
export interface Clash {
  code: ReasonCode;
  cells: Cell[];
  /** For edge tiles: the side of the first cell, clockwise from north. */
  side?: number;
}

export const cellKey = (cell: Cell): string => cell.join(",");

export const cellSet = (cells: Cell[]): Set<string> => new Set(cells.map(cellKey));

export const sameCell = (a: Cell, b: Cell): boolean => a.every((value, axis) => value === b[axis]);

export const hasCell = (cells: Cell[], cell: Cell): boolean =>
  cells.some((other) => sameCell(other, cell));

export function inReadingOrder(cells: Cell[]): Cell[] {
  return cells.toSorted((a, b) => a.map((value, axis) => value - b[axis]).find(Boolean) ?? 0);
}

export const shapeKey = (cells: Cell[]): string => inReadingOrder(cells).join(" ");

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const modulo = (value: number, base: number): number => ((value % base) + base) % base;

export function rectangle(rows: number, columns: number): Cell[] {
  return range(rows).flatMap((row) => range(columns).map((column) => [row, column]));
}

export function pairs<T>(items: T[]): [T, T][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));
}

export const cellsOf = (move: Move): Cell[] => ("cells" in move ? move.cells : [move.cell]);

/** The piece's name or the tile's number. Queens are all alike, and have none. */
export function pieceOf(move: Move): string {
  if ("piece" in move) return move.piece;
  return "tile" in move ? String(move.tile) : "";
}

export function moveKey(move: Move): string {
  return `${pieceOf(move)}:${"turn" in move ? move.turn : ""}:${shapeKey(cellsOf(move))}`;
}

/** Takes one move away for each of `unwanted`: two copies may lie on the very same cells. */
export function without(moves: Move[], unwanted: Move[]): Move[] {
  const keys = moves.map(moveKey);
  const dropped = new Set<number>();
  for (const key of unwanted.map(moveKey)) {
    dropped.add(keys.findLastIndex((other, index) => other === key && !dropped.has(index)));
  }
  return moves.filter((_, index) => !dropped.has(index));
}
