import { type Daily, levelOn } from "../../catalog/daily";
import { type DailyResults, isUnaided } from "../../storage/dailyResults";

/** The median time of the other unaided wins: those of the same level, if there are any. */
export function usualSeconds({ name, day }: Daily, results: DailyResults): number | undefined {
  const wins = Object.entries(results.attempts.value).flatMap(([key, attempt]) => {
    const [on, of] = key.split("/");
    const counts = attempt.solved && isUnaided(attempt) && of === name && on !== day;
    return counts ? [{ on, seconds: attempt.seconds }] : [];
  });
  const alike = wins.filter(({ on }) => levelOn(on) === levelOn(day));
  const times = (alike.length > 0 ? alike : wins)
    .map(({ seconds }) => seconds)
    .sort((a, b) => a - b);
  if (times.length === 0) return undefined;
  return Math.round((times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2);
}
