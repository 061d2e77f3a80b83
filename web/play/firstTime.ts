import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../core/game";
import { familyOf } from "../families";
import type { Settings } from "../storage/settings";
import { text } from "../text";

const MOVES_TO_LEARN = 3;

/** What someone new to these controls needs to know next. It goes away by being followed. */
export function useFirstTime(game: Game, settings: Settings, isLive: boolean): string | null {
  const [name, opening] = familyOf(game.puzzle).words.controls(game.puzzle).lesson;
  const isNew = !settings.get(`learnt.${name}`);
  const moves = game.moves.value.length;
  const hasLearnt = moves >= MOVES_TO_LEARN || game.solved.value;
  useLayoutEffect(() => {
    if (isNew && hasLearnt) settings.set(`learnt.${name}`, true);
  }, [isNew, hasLearnt, name]);
  // A clash needs the room, and can't be checked.
  if (!isNew || hasLearnt || game.clashes.value.length > 0) return null;
  return moves === 0 ? opening : text.firstTime[isLive ? "next" : "check"];
}
