import type { Cell, Move } from "../generated/messages";
import { shapeKey } from "./cells";

export const cellsOf = (move: Move): Cell[] => ("cells" in move ? move.cells : [move.cell]);

/** The same for two moves that do the same, whatever the order of their fields and cells. */
export function moveKey(move: Move): string {
  const fields = Object.entries(move).filter(([name]) => !name.startsWith("cell"));
  return `${fields.sort().join(":")}:${shapeKey(cellsOf(move))}`;
}

/** Takes one move away for each of `unwanted`: two copies may lie on the very same cells. */
export function without<M extends Move>(moves: M[], unwanted: Move[]): M[] {
  const keys = moves.map(moveKey);
  const dropped = new Set<number>();
  for (const key of unwanted.map(moveKey)) {
    dropped.add(keys.findLastIndex((other, index) => other === key && !dropped.has(index)));
  }
  return moves.filter((_, index) => !dropped.has(index));
}

/** In any order. */
export const areSameMoves = (a: Move[], b: Move[]): boolean =>
  a.length === b.length && without(a, b).length === 0;
