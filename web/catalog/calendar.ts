import { range } from "../core/lists";
import type { Cell } from "../generated/messages";

/** Both count from 1. */
export interface MonthDay {
  month: number;
  day: number;
}

export const MONTHS = range(12).map((index) => index + 1);

// A leap year, so that 29 February exists.
export const daysIn = (month: number): number[] =>
  range(new Date(2024, month, 0).getDate()).map((index) => index + 1);

export const monthCell = (month: number): Cell => [Math.floor((month - 1) / 6), (month - 1) % 6];

export const dayCell = (day: number): Cell => [2 + Math.floor((day - 1) / 7), (day - 1) % 7];

export function calendarId({ month, day }: MonthDay): string {
  return ["calendar", ...[month, day].map((part) => String(part).padStart(2, "0"))].join("-");
}

export function parseCalendarId(id: string): MonthDay | null {
  const [month, day] = (/^calendar-(\d\d)-(\d\d)$/.exec(id) ?? []).slice(1).map(Number);
  return MONTHS.includes(month) && daysIn(month).includes(day) ? { month, day } : null;
}
