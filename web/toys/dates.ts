/** Reads a puzzle's `choices` as a date, whoever entered the puzzle. */
import { daysIn, MONTH_LABELS, WEEKDAY_LABELS } from "../catalog/calendar";
import { labelOn } from "../catalog/variants";
import type { Cell, TilesPuzzle } from "../generated/messages";
import { text } from "../text";

const LABELS = { month: MONTH_LABELS, day: daysIn(1).map(String), weekday: WEEKDAY_LABELS };

export type Part = keyof typeof LABELS;

/** One blocker of a date. Values count from 0, and weekdays from Sunday. */
export interface Dial {
  part: Part;
  value: number;
  cells: Map<number, Cell>;
}

/** One for each blocker, or none if they don't make a date. */
export function dialsOf(puzzle: TilesPuzzle): Dial[] {
  const { choices = [], blockers = [] } = puzzle;
  const dials = choices.flatMap((cells) =>
    (Object.keys(LABELS) as Part[]).flatMap((part) => {
      const valueOn = (cell: Cell) => LABELS[part].indexOf(labelOn(puzzle, cell) ?? "");
      const byValue = new Map(cells.map((cell) => [valueOn(cell), cell]));
      const value = Math.max(...blockers.map(valueOn));
      return !byValue.has(-1) && byValue.has(value) ? { part, value, cells: byValue } : [];
    }),
  );
  const parts = new Set(dials.map(({ part }) => part));
  const isDate = parts.size === choices.length && (parts.has("month") || parts.has("weekday"));
  return isDate ? dials : [];
}

const setting = (dials: Dial[], part: Part) => dials.find((dial) => dial.part === part)?.value;

export function optionsOf({ part, cells }: Dial, dials: Dial[]): number[] {
  const end = part === "day" ? daysIn((setting(dials, "month") ?? 0) + 1).length : Infinity;
  return [...cells.keys()].filter((value) => value < end).sort((a, b) => a - b);
}

/** The nearest such date to today, which around New Year may lie in another year. */
function nearest(month: number, day: number): Date {
  const now = new Date();
  const away = (date: Date) => Math.abs(date.getTime() - now.getTime());
  const dates = [-1, 0, 1].map((years) => new Date(now.getFullYear() + years, month, day));
  return dates.sort((a, b) => away(a) - away(b))[0];
}

/** The blockers after one dial is turned. A new date brings its weekday with it. */
export function turned(dials: Dial[], part: Part, value: number): Cell[] {
  const next = dials.map((dial) => ({ ...dial, value: dial.part === part ? value : dial.value }));
  const [day, weekday] = ["day", "weekday"].map((name) => next.find((dial) => dial.part === name));
  const month = setting(next, "month");
  if (day && month !== undefined) {
    day.value = Math.min(day.value, optionsOf(day, next).at(-1) ?? day.value);
    const date = nearest(month, day.value + 1);
    const follows = part !== "weekday" && date.getMonth() === month;
    if (follows && weekday?.cells.has(date.getDay())) weekday.value = date.getDay();
  }
  return next.map((dial) => dial.cells.get(dial.value) as Cell);
}

/** The blockers for the month and the day that other dials show. */
export function onDateOf(dials: Dial[], others: Dial[]): Cell[] {
  const moved = dials.map((dial) => ({ ...dial, value: setting(others, dial.part) ?? dial.value }));
  return turned(moved, "day", setting(moved, "day") ?? 0);
}

export function shownAs(part: Part, value: number): string {
  if (part === "weekday") return text.weekday(value, "short");
  return part === "month" ? text.month(value + 1, "short") : text.number(value + 1);
}

/** The words of a catalogue calendar's id. */
export const idWords = (dials: Dial[]): string[] =>
  dials.map(({ part, value }) =>
    part === "weekday" ? WEEKDAY_LABELS[value].toLowerCase() : String(value + 1).padStart(2, "0"),
  );
