import exported from "../generated/catalog.json";
import type { CatalogEntry, Move, TilesPuzzle } from "../generated/messages";
import { calendarId, type MonthDay, parseCalendarId, puzzleForDate, today } from "./calendar";
import type { Daily } from "./daily";
import type { Recipe } from "./recipes";

export const MAX_QUEENS = 32;

const QUEENS_CARD = "queens-8";
const CALENDAR_CARD = "calendar";

/** A puzzle ready to play: a catalogue entry, a variant by size or date, or a generated one. */
export interface Challenge extends CatalogEntry {
  /** The id of the catalogue entry or the family that it comes from. */
  card: string;
  size?: number;
  date?: MonthDay;
  recipe?: Recipe;
  daily?: Daily;
  /** Set for a puzzle from outside the catalogue. */
  source?: "link" | "own";
  /** The player's moves to start from. */
  moves?: Move[];
}

const entries = exported as CatalogEntry[];

function fromCard(card: string): Challenge | null {
  const entry = entries.find(({ id }) => id === card);
  return entry ? { ...entry, card } : null;
}

function queens(size: number): Challenge | null {
  const base = fromCard(QUEENS_CARD);
  if (!base || size > MAX_QUEENS) return null;
  const puzzle = { kind: "queens" as const, size, blocked: [], regions: null };
  return { ...base, id: queensId(size), puzzle, size };
}

function calendar(date: MonthDay): Challenge | null {
  const base = fromCard(CALENDAR_CARD);
  if (!base) return null;
  const puzzle = puzzleForDate(base.puzzle as TilesPuzzle, date);
  return { ...base, id: calendarId(date), puzzle, date };
}

export const queensId = (size: number): string => `queens-${size}`;

export function findChallenge(id: string): Challenge | null {
  const size = /^queens-([1-9]\d*)$/.exec(id)?.[1];
  if (size) return queens(Number(size));
  const date = id === CALENDAR_CARD ? today() : parseCalendarId(id);
  return date ? calendar(date) : fromCard(id);
}

/** The gallery, from easy to hard. */
export function allChallenges(): Challenge[] {
  return entries.flatMap(({ id }) => findChallenge(id) ?? []);
}

/** The next one in the gallery that is not solved yet, or else simply the next. */
export function nextChallenge(current: Challenge, solved: ReadonlySet<string>): Challenge {
  const all = allChallenges();
  const at = all.findIndex(({ card }) => card === current.card);
  const others = [...all.slice(at + 1), ...all.slice(0, at)];
  return others.find(({ id }) => !solved.has(id)) ?? others[0];
}
