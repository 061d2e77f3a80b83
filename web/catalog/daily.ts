import { modulo } from "../core/lists";
import plan from "../generated/dailies.json";
import type { Level, SeriesName } from "../generated/messages";

export interface Daily {
  name: SeriesName;
  /** The player's local date, as YYYY-MM-DD. */
  day: string;
}

export const FIRST_DAY = plan.firstDay;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const FURTHEST_ZONE_MS = 14 * HOUR_MS;

const dayAt = (utc: number) => new Date(utc).toISOString().slice(0, 10);

export function localDay(time = Date.now()): string {
  const date = new Date(time);
  return dayAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

export const isDay = (day: string): boolean =>
  !Number.isNaN(Date.parse(day)) && dayAt(Date.parse(day)) === day;

export const addDays = (day: string, days: number): string =>
  dayAt(Date.parse(day) + days * DAY_MS);

/** Until this hour, a puzzle that was opened the day before is still on time. */
export const GRACE_HOUR = 3;

export const graceDay = (): string =>
  addDays(localDay(), -Number(new Date().getHours() < GRACE_HOUR));

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Monday is 0. */
export const weekdayOf = (day: string): number => modulo(new Date(day).getUTCDay() - 1, 7);

export const levelOn = (day: string): Level => plan.week[weekdayOf(day)] as Level;

export const dayBefore = ({ name, day }: Daily): Daily => ({ name, day: addDays(day, -1) });

/** Whether it has begun anywhere, so that a link from a friend further east opens. */
export const hasDawned = (day: string): boolean => day <= dayAt(Date.now() + FURTHEST_ZONE_MS);

/** A device whose clock is years slow still gets a puzzle for its today. */
export const isBanked = (day: string): boolean => day >= FIRST_DAY || day >= localDay();

/** The bank holds whole weeks, so going round again keeps the weekdays. */
export function placeInBank({ name, day }: Daily): { pack: string; key: string } {
  const banked = addDays(FIRST_DAY, modulo(daysBetween(FIRST_DAY, day), plan.days));
  return { pack: `daily-${banked.slice(0, 7)}`, key: `${banked}/${name}` };
}

export function secondsToMidnight(time: number): number {
  return Math.ceil((new Date(time).setHours(24, 0, 0, 0) - time) / 1000);
}
