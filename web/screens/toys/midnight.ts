import { effect } from "@preact/signals";
import { findChallenge } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import type { Game } from "../../core/game";
import { renameTo } from "../../ui/back";
import { today } from "../daily/today";
import { playLink, route } from "../route";

/**
 * For a calendar whose address has no date. As with a daily, a begun one gains its date, and an
 * untouched one gives way to the new day's. Runs until the returned function is called.
 */
export function followMidnight({ id, card }: Challenge, game: Game): () => void {
  return effect(() => {
    const isBegun = game.canRestart.value || game.locked.value.length > 0;
    const todays = today.value && findChallenge(card)?.id;
    if (location.hash !== playLink(card)) return;
    if (isBegun) renameTo(playLink(id));
    else if (todays && todays !== id) route.value = { screen: "play", id: todays };
  });
}
