import exported from "../generated/catalog.json";
import type { CatalogEntry } from "../generated/messages";
import { variant } from "./variants";

export const MAX_QUEENS = 32;

/** These have no solution. They are on show for the reason why. */
const EXHIBITS = ["mutilated-chessboard", "queens-2", "queens-3"];

export const isExhibit = ({ id }: CatalogPuzzle): boolean => EXHIBITS.includes(id);

const QUEENS_CARD = "queens-8";

/** A catalogue entry, or its variant by size, date, blockers or pieces. */
export interface CatalogPuzzle extends CatalogEntry {
  /** The id of the catalogue entry that it comes from. */
  card: string;
  size?: number;
}

const entries = exported as CatalogEntry[];

function fromCard(card: string): CatalogPuzzle | null {
  const entry = entries.find(({ id }) => id === card);
  return entry ? { ...entry, card } : null;
}

function queens(size: number): CatalogPuzzle | null {
  const base = fromCard(QUEENS_CARD);
  if (!base || size > MAX_QUEENS) return null;
  const puzzle = { kind: "queens" as const, size, blocked: [], regions: null };
  return { ...base, id: queensId(size), puzzle, size };
}

function withWords(id: string): CatalogPuzzle | null {
  const cards = entries.map((entry) => entry.id).filter((card) => `${id}-`.startsWith(`${card}-`));
  const base = fromCard(cards.sort().at(-1) ?? "");
  if (base?.puzzle.kind !== "tiles") return base?.id === id ? base : null;
  const set = variant(base.toy, base.puzzle, id.slice(base.card.length).split("-").slice(1));
  if (!set) return null;
  return { ...base, id: [base.card, ...set.words].join("-"), puzzle: set.puzzle };
}

export const queensId = (size: number): string => `queens-${size}`;

export function findPuzzle(id: string): CatalogPuzzle | null {
  const size = /^queens-([1-9]\d*)$/.exec(id)?.[1];
  return size ? queens(Number(size)) : withWords(id);
}

/** From easy to hard. */
export function allPuzzles(): CatalogPuzzle[] {
  return entries.flatMap(({ id }) => findPuzzle(id) ?? []);
}

/** The first board of each toy, in the order of the shelf. */
export const TOYS: string[] = entries
  .filter(({ toy }) => toy?.shelf)
  .sort((a, b) => Number(a.toy?.shelf) - Number(b.toy?.shelf))
  .map(({ id }) => id);

/** All the boards or editions of this one's toy. The first stands for them all. */
export const boardsOf = ({ card, toy }: CatalogPuzzle): CatalogEntry[] =>
  entries.filter((entry) => toy && (entry.toy?.of ?? entry.id) === (toy.of ?? card));

/** The card under which the collection shows this one. */
export const coverOf = ({ card, toy }: CatalogPuzzle): string =>
  (!toy?.own_card && toy?.of) || card;

/** One card for each toy, however many boards it has. */
export const collection = (): CatalogPuzzle[] =>
  allPuzzles().filter((each) => coverOf(each) === each.card);

/** Any blockers or pieces count for their card. A calendar is new each day. */
export function isCardSolved(
  { id, card, toy }: CatalogPuzzle,
  solved: ReadonlySet<string>,
): boolean {
  const takesAny = toy?.set_up && toy.set_up !== "date";
  return takesAny ? [...solved].some((won) => won.startsWith(card)) : solved.has(id);
}

/** The next card of the collection that is not solved yet, or else simply the next. */
export function nextCard(solved: ReadonlySet<string>, after?: CatalogPuzzle): string {
  const all = collection();
  const at = all.findIndex(({ card }) => after && card === coverOf(after));
  const others = [...all.slice(at + 1), ...all.slice(0, at)].filter((other) => !isExhibit(other));
  return (others.find((other) => !isCardSolved(other, solved)) ?? others[0]).card;
}
