import type { Daily } from "../../catalog/daily";
import { lastChance, today } from "../../parts/today";
import type { DailyResults } from "../../storage/dailyResults";

/** Whether this is yesterday's puzzle, and a win would still save a streak. */
export function isAtStake(daily: Daily, results: DailyResults): boolean {
  const isLastChance = daily.day === lastChance.value && daily.day < today.value;
  return isLastChance && results.isOpen(daily) && results.streak(daily) > 0;
}
