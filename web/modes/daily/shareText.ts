import { addDays, type Daily, isBanked } from "../../catalog/daily";
import { range } from "../../core/lists";
import { dailyLink, datedLink } from "../../parts/links";
import { type DailyResults, isOnTime } from "../../storage/dailyResults";
import { days, seriesWords } from "../../text";

/** It tells nothing of the board. The squares are the seven days up to this one. */
export function shareText(daily: Daily, results: DailyResults, site: string): string {
  const attempt = results.attempt(daily);
  const week = range(7)
    .map((index) => results.attempt({ ...daily, day: addDays(daily.day, index - 6) }))
    .map((each) => (isOnTime(each) ? "🟩" : "⬜"));
  return [
    days.summary(seriesWords[daily.name].daily, daily.day, attempt),
    ...(isOnTime(attempt) ? [`${week.join("")} ${days.streak(results.streak(daily))}`] : []),
    // A day before the bank has a board only in the browser that saved it.
    site + (isBanked(daily.day) ? datedLink(daily) : dailyLink(daily.name)),
  ].join("\n");
}
