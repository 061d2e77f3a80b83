import { daysBetween } from "../../catalog/daily";

/** The best and the median of these times. Null where there is none. */
export function bestAndUsual(times: (number | null)[]): (number | null)[] {
  const known = times.filter((time) => time !== null).sort((a, b) => a - b);
  if (known.length === 0) return [null, null];
  const middle = (known[(known.length - 1) >> 1] + known[known.length >> 1]) / 2;
  return [known[0], Math.round(middle)];
}

/** The most of these days that follow one another. */
export function longestRun(days: string[]): number {
  let [run, longest] = [0, 0];
  for (const [at, day] of days.sort().entries()) {
    run = at > 0 && daysBetween(days[at - 1], day) === 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return longest;
}
