/** Lists what a hint gives away, so that it is known when it is shown again, in whole or in part. */
import { shapeKey } from "../core/cells";
import { moveKey } from "../core/moves";
import type { Cell, Hint, Move } from "../generated/messages";
import { outcomeOf } from "./hinter";

export const factsOfStep = (moves: Move[], cells: Cell[]): string[] => [
  ...moves.map((move) => `place ${moveKey(move)}`),
  ...cells.map((cell) => `cross ${cell}`),
];

export const factsOfRepair = (moves: Move[], crosses: Cell[]): string[] =>
  factsOfStep(moves, crosses).map((fact) => `undo ${fact}`);

export function factsOfHint(hint: Hint): string[] {
  const repair = factsOfRepair(hint.take_back ?? [], hint.wrong_crosses ?? []);
  repair.push(...(hint.wrong_notes ?? []).map((note) => `undo note ${shapeKey(note)}`));
  if (repair.length > 0) return repair;
  const { place, ruleOut } = outcomeOf(hint);
  return factsOfStep(place, ruleOut);
}
