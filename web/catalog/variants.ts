/** The words after a toy's id set it up, by the tables that the build takes from Python. */
import { hasCell, inReadingOrder, sameCell } from "../core/cells";
import dates from "../generated/dates.json";
import type { Cell, TilesPuzzle, Toy } from "../generated/messages";

/** By `MM-DD`, the month and the day, from 0. */
const DATES = new Map(Object.entries(dates));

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

function withPieces(all: TilesPuzzle, names: string, fewest = 1): Variant | null {
  const pieces = all.pieces.filter(({ name }) => names.includes(name));
  if (pieces.length < fewest || pieces.length !== names.length) return null;
  const board = all.board.filter(([, column]) => column < pieces.length);
  const kept = Object.entries(all.colours ?? {}).filter(([name]) => names.includes(name));
  const puzzle = { ...all, board, pieces, colours: Object.fromEntries(kept) };
  return { words: [pieces.map(({ name }) => name).join("")], puzzle };
}

/** The words for a day, on this edition. */
function dateWords(puzzle: TilesPuzzle, date: Date): string[] {
  const weekday = puzzle.choices?.at(2)?.[date.getDay()];
  const numbers = [date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0"));
  return weekday ? [...numbers, `${labelOn(puzzle, weekday)}`.toLowerCase()] : numbers;
}

function dated(blank: TilesPuzzle, words: string[]): Variant | null {
  const choices = blank.choices ?? [];
  const date = DATES.get(words.slice(0, 2).join("-"));
  if (!date || words.length !== choices.length) return null;
  const blockers = choices.map((cells, at) =>
    at < date.length
      ? cells[date[at]]
      : cells.find((cell) => labelOn(blank, cell)?.toLowerCase() === words[at]),
  );
  return blockers.includes(undefined)
    ? null
    : { words, puzzle: withBlockers(blank, blockers as Cell[]) };
}

/** Null if the words mean nothing for this puzzle. */
export function variant(
  toy: Toy | undefined,
  puzzle: TilesPuzzle,
  words: string[],
): Variant | null {
  if (toy?.set_up === "pieces")
    return withPieces(
      puzzle,
      words.join("").toUpperCase() || `${toy.first_pieces}`,
      toy.fewest_pieces,
    );
  if (toy?.set_up === "date")
    return dated(puzzle, words.length > 0 ? words : dateWords(puzzle, new Date()));
  if (words.length === 0) return { words, puzzle };
  const moved = blocked(puzzle, words);
  return moved && { words: words.map((word) => word.toUpperCase()), puzzle: moved };
}
