import { range } from "../core/lists";

/** As a puzzle file spells them, in any language. */
export const MONTH_LABELS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
export const WEEKDAY_LABELS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");

// A leap year, so that 29 February exists.
export const daysIn = (month: number): number[] =>
  range(new Date(2024, month, 0).getDate()).map((index) => index + 1);
