/** The catalogue's puzzles that are sold in shops. */
import type { CatalogId } from "../generated/messages";

export const CALENDARS: CatalogId[] = [
  "calendar",
  "calendar-with-t",
  "calendar-with-w",
  "calendar-nine",
  "calendar-weekday",
];

/** Each toy's boards or editions, in the order of the shelf. The first stands for them all. */
export const TOYS: CatalogId[][] = [
  ["twelve-pieces", "bead-triangle", "bead-pyramid"],
  ["twelve-more-pieces", "rainbow-diagonal", "rainbow-pyramid"],
  ["seven-blockers"],
  CALENDARS,
  ["pentomino-rows"],
  ["pentominoes-6x10"],
  ["soma-cube", "soma-steps", "soma-bathtub"],
  ["thirteen-cube"],
  ["twelve-cube"],
];

export const boardsOf = (card: string): CatalogId[] =>
  TOYS.find((boards) => boards.includes(card as CatalogId)) ?? [];

/** The card under which the collection shows this one. Soma's figures are classics of their own. */
export const coverOf = (card: string): string =>
  card.startsWith("soma") ? card : (boardsOf(card)[0] ?? card);

/** These differ with each set-up, so the bank holds no challenges for them. */
export const isSetUpAnew = (card: string): boolean =>
  /^(calendar-|seven-blockers|pentomino-rows)/.test(card);
