/** Names a hint by what it gives away, so that one which is shown again is known. */
import { moveKey } from "../core/moves";
import type { Cell, Hint, Move } from "../generated/messages";
import { outcomeOf } from "./hinter";

export const nameOfStep = (moves: Move[], cells: Cell[]): string =>
  [...moves.map(moveKey).sort(), "|", ...cells.map(String).sort()].join(" ");

export const nameOfRepair = (moves: Move[], crosses: Cell[]): string =>
  `undo ${nameOfStep(moves, crosses)}`;

/** Null if it has nothing to give away. */
export function nameOfHint(hint: Hint): string | null {
  const { take_back = [], wrong_crosses = [] } = hint;
  if (take_back.length + wrong_crosses.length > 0) return nameOfRepair(take_back, wrong_crosses);
  const { place, ruleOut } = outcomeOf(hint);
  return place.length + ruleOut.length > 0 ? nameOfStep(place, ruleOut) : null;
}
