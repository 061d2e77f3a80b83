import { inReadingOrder } from "../../core/cells";
import type { Cell, DominoMove, PipsPuzzle } from "../../generated/messages";

/** As the solver names it, with the lower number first. */
export const dominoName = (pips: number[]): string => pips.toSorted((a, b) => a - b).join("-");

export const pipsOf = (name: string): number[] => name.split("-").map(Number);

export const isUpright = ([first, second]: Cell[]): boolean => first[0] !== second[0];

/** The move that lays `pips[i]` on `cells[i]`. It has one spelling, in reading order. */
export function laid(cells: Cell[], pips: number[]): DominoMove {
  const ordered = inReadingOrder(cells);
  return { cells: ordered, pips: ordered[0] === cells[0] ? pips : pips.toReversed() };
}

/** The number of copies of each domino, by name. */
export function stockOf({ dominoes }: Pick<PipsPuzzle, "dominoes">): Map<string, number> {
  const stock = new Map<string, number>();
  for (const name of dominoes.map(dominoName)) stock.set(name, (stock.get(name) ?? 0) + 1);
  return stock;
}
