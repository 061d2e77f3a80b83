import { addDays, type Daily, isBanked } from "../../catalog/daily";
import { range } from "../../core/lists";
import { SERIES_NAMES } from "../../families";
import type { SeriesName } from "../../generated/messages";
import { dailyLink, datedLink } from "../../parts/links";
import { type DailyResults, isOnTime } from "../../storage/dailyResults";
import { days, seriesWords } from "../../text/around";
import { writeResults } from "./resultLink";

/** The squares are the seven days up to this one. */
function streakLine(daily: Daily, results: DailyResults): string {
  const week = range(7)
    .map((index) => results.attempt({ ...daily, day: addDays(daily.day, index - 6) }))
    .map((each) => (isOnTime(each) ? "🟩" : "⬜"));
  return `${week.join("")} ${days.streak(results.streak(daily))}`;
}

/** All of that day's wins, with this one first, and one link for them. It tells nothing of the boards. */
export function shareText(daily: Daily, results: DailyResults, site: string, mark: string): string {
  const { day } = daily;
  const attempt = (name: SeriesName) => results.attempt({ name, day });
  const line = (name: SeriesName) => `${seriesWords[name].daily}: ${days.score(attempt(name))}`;
  const won = SERIES_NAMES.filter((name) => attempt(name).solved);
  const scores = Object.fromEntries(won.map((name) => [name, attempt(name)]));
  // A day before the bank has a board only in the browser that saved it.
  const link = isBanked(day)
    ? `${datedLink(daily)}/${writeResults(day, { mark, scores })}`
    : dailyLink(daily.name);
  return [
    `Promising · ${day}`,
    line(daily.name),
    ...(isOnTime(attempt(daily.name)) ? [streakLine(daily, results)] : []),
    ...won.filter((name) => name !== daily.name).map(line),
    site + link,
  ].join("\n");
}
