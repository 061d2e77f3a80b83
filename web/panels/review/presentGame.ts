/** A log holds every go at one puzzle. This finds the one that the board belongs to. */
import type { Snapshot } from "../../core/history";
import { areSameMoves } from "../../core/moves";
import type { Visit } from "../../storage/visits";

const isBlank = ({ moves }: Snapshot) => moves.length === 0;

/**
 * A game ends with its win, and what the player does next is kept apart: a restart as a new game,
 * and anything else as a longer copy. Undo and redo lead from one to the other.
 */
export function presentGame(
  [first, ...later]: Visit[],
  isWon: (snapshot: Snapshot) => boolean,
  isMarked: boolean,
): Visit[] {
  const games = [[first]];
  let at = 0;
  /** Straight after a restart there is nothing to tell, so the review is still of the win. */
  const isIdle = () => at > 0 && games[at].every(isBlank);
  const last = (game: Visit[]) => game[game.length - 1];

  for (const visit of later) {
    const { by } = visit;
    if (by === "review" && isIdle()) games[at] = [...games[at - 1]];
    else if (by !== "undo" && isWon(last(games[at]))) {
      const isRestart = isBlank(visit) && by !== "review";
      const isKnown = by === "redo" && at + 1 < games.length;
      if (!isKnown) games.splice(at + 1, games.length, isRestart ? [] : [...games[at]]);
      at += 1;
    }
    const isThisWin = (one: Visit) => isWon(visit) && areSameMoves(one.moves, visit.moves);
    const win = by === "redo" ? games[at].findLastIndex(isThisWin) : -1;
    if (by === "undo" && at > 0 && isThisWin(last(games[at - 1]))) at -= 1;
    else if (win >= 0) games[at].length = win + 1;
    else games[at].push(visit);
  }
  return games[isIdle() && !isMarked ? at - 1 : at];
}
