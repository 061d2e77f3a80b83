import { SERIES_NAMES } from "../../families";
import type { SeriesName } from "../../generated/messages";
import type { DailyResults } from "../../storage/dailyResults";

/** The dailies that there were before a win recorded their number. */
const FIRST_OFFERED = 4;

export interface DayProgress {
  /** The series that count. */
  all: SeriesName[];
  solved: SeriesName[];
  isDone: boolean;
}

/** A day that was done before a series was added stays done. */
export function progressOn(day: string, results: DailyResults): DayProgress {
  const attempt = (name: SeriesName) => results.attempt({ name, day });
  const solved = SERIES_NAMES.filter((name) => attempt(name).solved);
  const offered = Math.max(FIRST_OFFERED, ...solved.map((name) => attempt(name).offered ?? 0));
  const isDone = SERIES_NAMES.slice(0, offered).every((name) => solved.includes(name));
  return { all: isDone ? solved : SERIES_NAMES, solved, isDone };
}
