import { useLayoutEffect } from "preact/hooks";
import { addDays, type Daily } from "../../catalog/daily";
import type { Game } from "../../core/game";
import type { DailyResults } from "../../storage/dailyResults";
import { text } from "../../text";
import { dailyLink, datedLink, route } from "../route";
import { today } from "./today";

/** Keeps a begun daily through midnight, and returns what to tell the player about that. */
export function useOvernight(
  daily: Daily | undefined,
  game: Game,
  results: DailyResults,
): string | null {
  const isBegun = game.canRestart.value;
  // An address with no date would open the new day's board at a reload.
  useLayoutEffect(() => {
    if (daily && isBegun && location.hash === dailyLink(daily.name)) {
      history.replaceState(history.state, "", datedLink(daily));
    }
  }, [daily, isBegun, route.value]);
  if (!daily || today.value !== addDays(daily.day, 1)) return null;
  const { seconds, late, solved } = results.attempt(daily);
  return seconds > 0 && !late && !solved ? text.daily.overnight : null;
}
