import type { Daily } from "../../catalog/daily";
import { SERIES_NAMES } from "../../families";
import type { Services } from "../../parts/services";
import type { Scorecard } from "../../play/scorecard";
import { saveNameOf } from "./board";

/** Only the first go counts. Until the win its time has a key of its own, since all the results share one. */
export function scorecardOf(daily: Daily, { dailyResults: results, times }: Services): Scorecard {
  const name = saveNameOf(daily);
  const spent = () => Math.max(results.attempt(daily).seconds, times.of(name).seconds ?? 0);
  return {
    recall: () => times.recall(name),
    seconds: () => (results.attempt(daily).solved ? null : spent()),
    setSeconds(seconds) {
      if (results.attempt(daily).solved) return;
      results.begin(daily);
      times.note(name, { seconds });
    },
    noteHelp({ hints, ...flags }) {
      results.note(daily, () => flags);
      if (hints) results.noteHints(daily, hints);
    },
    noteWin() {
      if (results.attempt(daily).solved) return;
      results.note(daily, () => ({ solved: true, seconds: spent(), offered: SERIES_NAMES.length }));
      times.forget(name);
    },
  };
}
