import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../game/game";
import type { Family, Settings } from "../../game/settings";
import type { Puzzle } from "../../generated/messages";
import { text } from "../../text";
import { kindOf } from "../../text/describe";

const MOVES_TO_LEARN = 3;

function familyOf(puzzle: Puzzle): Family {
  const kind = kindOf(puzzle);
  if (kind === "cube") return "cubes";
  return kind === "queens" || kind === "regions" || kind === "edges" ? kind : "flat";
}

/** What someone new to this family needs to know next. It goes away by being followed. */
export function useFirstTime(game: Game, settings: Settings): string | null {
  const family = familyOf(game.puzzle);
  const isNew = !settings.get(`learnt.${family}`);
  const moves = game.moves.value.length;
  const hasLearnt = moves >= MOVES_TO_LEARN || game.solved.value;
  useLayoutEffect(() => {
    if (isNew && hasLearnt) settings.set(`learnt.${family}`, true);
  }, [isNew, hasLearnt, family]);
  if (!isNew || hasLearnt) return null;
  return text.firstTime[moves === 0 ? family : "next"];
}
