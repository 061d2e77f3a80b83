/** The words after a toy's id set it up, as in `py_solver/catalog/variants.py`. */
import { hasCell, inReadingOrder, sameCell } from "../core/cells";
import type { Cell, TilesPuzzle } from "../generated/messages";
import { daysIn } from "./calendar";

export const ROWS = "pentomino-rows";
export const FEWEST_ROWS = 3;
const FIRST_PIECES = "LNPVY";

export interface Variant {
  /** In their one spelling, so that a puzzle has one id. */
  words: string[];
  puzzle: TilesPuzzle;
}

export const labelOn = ({ labels }: TilesPuzzle, cell: Cell): string | undefined =>
  labels?.find((label) => sameCell(label.cell, cell))?.text;

export function cellLabelled({ labels }: TilesPuzzle, word: string): Cell | undefined {
  return labels?.find(({ text }) => text.toLowerCase() === word.toLowerCase())?.cell;
}

export function withBlockers(puzzle: TilesPuzzle, blockers: Cell[]): TilesPuzzle {
  const whole = inReadingOrder([...puzzle.board, ...(puzzle.blockers ?? [])]);
  return { ...puzzle, board: whole.filter((cell) => !hasCell(blockers, cell)), blockers };
}

function blocked(puzzle: TilesPuzzle, labels: string[]): TilesPuzzle | null {
  const cells = new Set(labels.map((label) => cellLabelled(puzzle, label)));
  const isWhole = [labels.length, cells.size].every((count) => count === puzzle.choices?.length);
  return isWhole && !cells.has(undefined) ? withBlockers(puzzle, [...cells] as Cell[]) : null;
}

function rows(all: TilesPuzzle, names: string): Variant | null {
  const pieces = all.pieces.filter(({ name }) => names.includes(name));
  if (pieces.length < FEWEST_ROWS || pieces.length !== names.length) return null;
  const board = all.board.filter(([, column]) => column < pieces.length);
  const kept = Object.entries(all.colours ?? {}).filter(([name]) => names.includes(name));
  const puzzle = { ...all, board, pieces, colours: Object.fromEntries(kept) };
  return { words: [pieces.map(({ name }) => name).join("")], puzzle };
}

const twoDigits = (part: number) => String(part).padStart(2, "0");

function calendar(blank: TilesPuzzle, words: string[]): Variant | null {
  const [months, , weekdays] = (blank.choices ?? []).map((cells) =>
    cells.map((cell) => labelOn(blank, cell) ?? ""),
  );
  const now = new Date();
  const weekday = weekdays ? [weekdays[now.getDay()].toLowerCase()] : [];
  const today = [twoDigits(now.getMonth() + 1), twoDigits(now.getDate()), ...weekday];
  const date = words.length > 0 ? words : today;
  if (!/^\d\d-\d\d(-[a-z]+)?$/.test(date.join("-"))) return null;
  const [month, day] = date.map(Number);
  if (!months[month - 1] || !daysIn(month).includes(day)) return null;
  if (date[2] && !weekdays?.some((name) => name.toLowerCase() === date[2])) return null;
  const puzzle = blocked(blank, [months[month - 1], String(day), ...date.slice(2)]);
  return puzzle && { words: date, puzzle };
}

/** Null if the words mean nothing for this puzzle. */
export function variant(card: string, puzzle: TilesPuzzle, words: string[]): Variant | null {
  if (card === ROWS) return rows(puzzle, words.join("").toUpperCase() || FIRST_PIECES);
  if (card.startsWith("calendar")) return calendar(puzzle, words);
  if (words.length === 0) return { words, puzzle };
  const moved = blocked(puzzle, words);
  return moved && { words: words.map((word) => word.toUpperCase()), puzzle: moved };
}
