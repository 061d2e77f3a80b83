import { block } from "../board/shapes";
import type { Cell, Hint } from "../generated/messages";

/** The blocks in which a hint proves one star each, as it draws them. */
export function blocksOf({ verdict, deductions }: Hint): Cell[][] {
  const steps = verdict === "promising" ? deductions.filter(({ rule }) => rule === "blocks") : [];
  return steps.flatMap(({ groups }) => groups.map(({ cells }) => block(cells).cells));
}
