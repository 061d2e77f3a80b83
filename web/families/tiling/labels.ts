/** What is printed on a board, and the cells that are taken out of it. */

import { MONTH_LABELS, WEEKDAY_LABELS } from "../../catalog/calendar";
import { withDateRestored } from "../../catalog/oldCalendar";
import { sameCell } from "../../core/cells";
import type { Cell, CellLabel, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";

export function printOf(puzzle: TilesPuzzle): { labels: CellLabel[]; blockers: Cell[] } {
  const { labels = [], blockers = [] } = withDateRestored(puzzle);
  return { labels, blockers };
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
  const label = printOf(puzzle).labels.find((each) => sameCell(each.cell, cell));
  return label && shownLabel(label.text);
}

export function describeBlockers(puzzle: TilesPuzzle): string | undefined {
  const places = printOf(puzzle).blockers.map(
    (cell) => labelAt(puzzle, cell) ?? text.spoken.cell(cell),
  );
  return places.length > 0 ? text.hints.blockers(places) : undefined;
}
