import { isPlayed } from "../../core/position";
import type { Draft } from "../../desk/draft";
import { carriedOver } from "../../storage/fitting";

const isSamePuzzle = (a: Draft, b: Draft) => a.puzzle === b.puzzle && a.given === b.given;

/** After a change to the puzzle, drops the player's moves and crosses that don't carry over. */
export function withFittingMoves(before: Draft, draft: Draft): Draft {
  if (isSamePuzzle(before, draft) || !isPlayed(draft)) return draft;
  const { moves, crosses } = carriedOver(draft, before);
  return { ...draft, moves, crosses };
}

export type Loss = Record<"given" | "moves" | "crosses", number>;

/** What an edit took off the board, without being asked to; null if nothing. */
export function lossBetween(before: Draft, draft: Draft): Loss | null {
  if (isSamePuzzle(before, draft)) return null;
  const gone = (part: keyof Loss) =>
    Math.max(0, (before[part]?.length ?? 0) - (draft[part]?.length ?? 0));
  // With the same rules and board, a given goes only by a press on it.
  const isRedrawn = JSON.stringify(before.puzzle) !== JSON.stringify(draft.puzzle);
  const loss = {
    given: isRedrawn ? gone("given") : 0,
    moves: gone("moves"),
    crosses: gone("crosses"),
  };
  return Object.values(loss).some(Boolean) ? loss : null;
}
