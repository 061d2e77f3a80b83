import { expect, test } from "vitest";
import type { TraceStep } from "../../generated/messages";
import { nextStop, questionAt } from "./questions";

const SEARCH = `try1 place1 try2 place2 try3 prune3 backtrack2 backtrack1
  try1 place1 solution1 backtrack1`;
const steps = SEARCH.split(/\s+/).map(
  (step) => ({ kind: step.slice(0, -1), depth: Number(step.at(-1)) }) as TraceStep,
);
const held = { start: 0, steps };

test("a try asks whether its node is pruned", () => {
  expect(questionAt(held, 1, 12)).toEqual({ kind: "prune", isPruned: false, settledAt: 2 });
  expect(questionAt(held, 5, 12)).toEqual({ kind: "prune", isPruned: true, settledAt: 6 });
});

test("a run of steps back is one question, about where the search goes on", () => {
  expect(questionAt(held, 6, 12)).toEqual({ kind: "back", from: 2, to: 0, settledAt: 9 });
  expect(questionAt(held, 11, 12)).toEqual({ kind: "back", from: 1, to: null, settledAt: 12 });
  expect([0, 2, 6, 7, 10, 12].map((at) => nextStop(held, at, 12))).toEqual([1, 3, 6, 9, 11, 12]);
});

test("nothing is asked or passed over before its answer has arrived", () => {
  const part = { start: 2, steps: steps.slice(2, 8) };
  expect([nextStop(part, 4, null), nextStop(part, 6, null)]).toEqual([5, undefined]);
});
