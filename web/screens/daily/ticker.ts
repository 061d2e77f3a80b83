import type { Daily } from "../../catalog/daily";
import type { DailyResults } from "../../storage/dailyResults";

/** Each call adds a second, unless another window has added one since the last call. */
export function ticker(daily: Daily, results: DailyResults): () => void {
  const seconds = () => results.attempt(daily).seconds;
  let seen = seconds();
  return () => {
    if (seconds() === seen) results.note(daily, (attempt) => ({ seconds: attempt.seconds + 1 }));
    seen = seconds();
  };
}
