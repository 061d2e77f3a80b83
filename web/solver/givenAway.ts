/** Lists what a hint gives away, so that it is known when it is shown again, in whole or in part. */
import { shapeKey } from "../core/cells";
import { moveKey } from "../core/moves";
import type { Outcome } from "../core/outcome";
import type { Hint } from "../generated/messages";
import { askedBy } from "./hinter";

export const factsOfStep = ({ place = [], rule_out = [], notes = [] }: Partial<Outcome>) => [
  ...place.map((move) => `place ${moveKey(move)}`),
  ...rule_out.map((cell) => `cross ${cell}`),
  ...notes.map((note) => `note ${shapeKey(note)}`),
];

export const factsOfRepair = (undone: Partial<Outcome>): string[] =>
  factsOfStep(undone).map((fact) => `undo ${fact}`);

export function factsOfHint(hint: Hint): string[] {
  const { take_back, wrong_crosses, wrong_notes } = hint;
  const repair = factsOfRepair({ place: take_back, rule_out: wrong_crosses, notes: wrong_notes });
  return repair.length > 0 ? repair : factsOfStep(askedBy(hint));
}
