/** A friend's result: how it arrives, and how it compares. */
import type { Daily } from "../../catalog/daily";
import { SERIES_NAMES } from "../../families";
import { isUnaided } from "../../storage/dailyResults";
import type { Rivals, Score } from "../../storage/rivals";
import { times } from "../../text";
import { type ResultFault, readResults } from "./resultLink";

/** What a link has brought for the puzzle that it opens. */
export type Arrival = ResultFault | "own" | "news" | "nothing";

/** Keeps a link's results for all of that day's puzzles. */
export function receive(daily: Daily, ending: string, rivals: Rivals): Arrival {
  const { day } = daily;
  const sent = readResults(day, ending);
  if (typeof sent === "string") return sent;
  if (sent.mark === rivals.ownMark(day)) return "own";
  const kept = () => JSON.stringify(rivals.of(daily));
  const before = kept();
  for (const name of SERIES_NAMES)
    if (sent.scores[name]) rivals.note({ name, day }, sent.scores[name]);
  return kept() === before ? "nothing" : "news";
}

/** Hints weigh most, then other help, then checks. */
function hadMoreHelp(one: Score, other: Score): boolean {
  if (one.hints !== other.hints) return one.hints > other.hints;
  if (isUnaided(one) !== isUnaided(other)) return isUnaided(other);
  return one.checked && !other.checked;
}

/** A faster time is no plain win if it took more help. */
export function sayOutcome(mine: Score, theirs: Score): string {
  const gap = Math.abs(mine.seconds - theirs.seconds);
  if (gap === 0) return times.rival.tie;
  return mine.seconds < theirs.seconds
    ? times.rival[hadMoreHelp(mine, theirs) ? "aheadHelped" : "ahead"](gap)
    : times.rival[hadMoreHelp(theirs, mine) ? "behindHelped" : "behind"](gap);
}
