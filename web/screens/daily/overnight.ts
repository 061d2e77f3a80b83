import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Daily } from "../../catalog/daily";
import type { Game } from "../../core/game";
import { renameTo } from "../../ui/back";
import { dailyLink, datedLink, route } from "../route";
import { today } from "./today";

/** Keeps a begun daily through midnight. True for one that is left over from an earlier day. */
export function useOvernight(daily: Daily | undefined, game: Game): boolean {
  const isBegun = game.canRestart.value;
  // Whoever opens an empty board of a past day knows what day it is.
  const isCatchingUp = useMemo(() => daily && daily.day < today.value && !isBegun, [game]);
  // An address with no date moves on to the new day's board.
  useLayoutEffect(() => {
    if (!daily || location.hash !== dailyLink(daily.name)) return;
    if (isBegun) renameTo(datedLink(daily));
    else if (daily.day < today.value) {
      route.value = { screen: "daily", daily: { ...daily, day: today.value } };
    }
  }, [daily, isBegun, route.value, today.value]);
  return !!daily && daily.day < today.value && !isCatchingUp;
}
