import { times } from "../../text/times";

/** `seconds` is the go that has just been won, and `best` the best before it. */
export function sayTime(seconds: number | undefined, best: number | null): string | undefined {
  if (seconds === undefined) return best === null ? undefined : times.best(best);
  if (best === null) return times.took(seconds);
  return seconds < best ? times.record(seconds) : times.against(seconds, best);
}
