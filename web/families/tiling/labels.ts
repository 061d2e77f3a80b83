/** What is printed on a board, and the cells that are taken out of it. */

import { MONTH_LABELS, WEEKDAY_LABELS } from "../../catalog/calendar";
import { cellKey, cellSet } from "../../core/cells";
import { range } from "../../core/lists";
import type { Cell, CellLabel, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";

const FIRST_CALENDAR: CellLabel[] = [
  ...MONTH_LABELS.map((text, at) => ({ cell: [Math.floor(at / 6), at % 6], text })),
  ...range(31).map((at) => ({ cell: [2 + Math.floor(at / 7), at % 7], text: String(at + 1) })),
];

/** Older saves and links hold a calendar only as a board with a month and a day cut out. */
function asOldCalendar({ grid, board }: TilesPuzzle) {
  if (grid !== "square" || board.length !== FIRST_CALENDAR.length - 2) return null;
  const open = cellSet(board);
  const cut = FIRST_CALENDAR.filter(({ cell }) => !open.has(cellKey(cell)));
  const isDate =
    cut.length === 2 && MONTH_LABELS.includes(cut[0].text) && !MONTH_LABELS.includes(cut[1].text);
  return isDate ? { labels: FIRST_CALENDAR, blockers: cut.map(({ cell }) => cell) } : null;
}

export function printOf(puzzle: TilesPuzzle): { labels: CellLabel[]; blockers: Cell[] } {
  const { labels = [], blockers = [] } = puzzle;
  return (labels.length + blockers.length === 0 && asOldCalendar(puzzle)) || { labels, blockers };
}

/** A blocker on a date is a window, which keeps its label in view. Any other is a peg. */
export function isDate(labels: CellLabel[], label = ""): boolean {
  const isDay = /^\d\d?$/.test(label) && labels.some(({ text }) => MONTH_LABELS.includes(text));
  return isDay || MONTH_LABELS.includes(label) || WEEKDAY_LABELS.includes(label);
}

/** Months and weekdays are in the player's language. */
export function shownLabel(label: string): string {
  if (MONTH_LABELS.includes(label)) return text.month(MONTH_LABELS.indexOf(label) + 1, "short");
  return WEEKDAY_LABELS.includes(label)
    ? text.weekday(WEEKDAY_LABELS.indexOf(label), "short")
    : label;
}

export function labelAt(puzzle: TilesPuzzle, cell: Cell): string | undefined {
  const key = cellKey(cell);
  const label = printOf(puzzle).labels.find((each) => cellKey(each.cell) === key);
  return label && shownLabel(label.text);
}

export function describeBlockers(puzzle: TilesPuzzle): string | undefined {
  const places = printOf(puzzle).blockers.map(
    (cell) => labelAt(puzzle, cell) ?? text.spoken.cell(cell),
  );
  return places.length > 0 ? text.hints.blockers(places) : undefined;
}
