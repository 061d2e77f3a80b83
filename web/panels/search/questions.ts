/** What a student can be asked to predict. The answers are read from the steps ahead. */
import type { Held } from "./playback";

/** `settledAt` is the step that shows the answer. */
export type Question = { settledAt: number } & (
  | { kind: "prune"; isPruned: boolean }
  // The depths of the node that has run out, and of the one that tries next, if any does.
  | { kind: "back"; from: number; to: number | null }
);

type Steps = Pick<Held, "start" | "steps">;

/** There is none either while the steps that settle it have yet to arrive. */
export function questionAt(
  { start, steps }: Steps,
  at: number,
  total: number | null,
): Question | undefined {
  const taken = at - start;
  const [last, next] = [steps[taken - 1], steps[taken]];
  if (!last || !next || last.kind === "backtrack") return;
  if (last.kind === "try") {
    return { kind: "prune", isPruned: next.kind === "prune", settledAt: at + 1 };
  }
  if (next.kind !== "backtrack") return;
  const back = { kind: "back", from: next.depth } as const;
  const onward = steps.findIndex(({ kind }, index) => index > taken && kind === "try");
  if (onward >= 0) return { ...back, to: steps[onward].depth - 1, settledAt: start + onward + 1 };
  if (start + steps.length === total) return { ...back, to: null, settledAt: total };
}

/** The first step from `at` on that has a question, or else the end if that is held. */
export function nextStop(held: Steps, at: number, total: number | null): number | undefined {
  for (let step = at; step <= held.start + held.steps.length; step++) {
    if (step === total || questionAt(held, step, total)) return step;
  }
}
