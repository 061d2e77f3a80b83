import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { QueensPuzzle } from "../generated/messages";
import type { Solver } from "../solver/client";
import { blankFile, type Draft, draftOf } from "./draft";
import { withSize } from "./queens";
import { Review } from "./review";
import { Workbench } from "./workbench";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const open = new Map<string, (reply: unknown) => void>();
  const ask = (({ type }, onReply) => {
    open.set(type, onReply as (reply: unknown) => void);
    return () => void open.delete(type);
  }) as Solver["ask"];
  const bench = new Workbench(draftOf(blankFile("queens")));
  const review = new Review(bench, { ask });
  review.follow();
  vi.runAllTimers();
  const answer = (type: string, data: unknown) => open.get(type)?.({ done: true, answer: data });
  const count = (solutions: string, complete = true) =>
    answer("status", { verdict: "promising", tally: { solutions, complete } });
  const resize = () => bench.change((draft) => withSize(draft as Draft<QueensPuzzle>, 5));
  return { open, bench, review, answer, count, resize };
}

const queensOn = (...columns: number[]) => columns.map((column, row) => ({ cell: [row, column] }));

test("findings and differences go the moment that the puzzle changes, but outlast a new title", () => {
  const { bench, review, answer, count, resize } = start();
  count("2");
  answer("solutions", { solutions: [queensOn(0, 2), queensOn(0, 3)], last: true });
  bench.change((draft) => ({ ...draft, title: "Mine" }));
  expect(review.differences.value).toEqual([[[1, 2]], [[1, 3]]]);
  resize();
  expect([review.finding.value.state, review.differences.value]).toEqual(["pending", []]);
});

test("one solution is claimed only when the count is complete", () => {
  const { review, count } = start();
  count("1", false);
  expect(review.finding.value.state).toBe("some");
  count("1");
  expect(review.finding.value.state).toBe("one");
});

test("a puzzle that the page can't hold is neither sent nor playable", () => {
  const { open, bench, review } = start();
  bench.change((draft) => withSize(draft as Draft<QueensPuzzle>, 65));
  vi.runAllTimers();
  expect(review.finding.value.state).toBe("oversized");
  expect([review.isPlayable.value, open.size]).toEqual([false, 0]);
});

test("a challenge is one step of the history, and an edit cancels it", () => {
  const { open, bench, review, answer, count, resize } = start();
  count("92");
  review.makeChallenge();
  answer("challenge", { position: { given: queensOn(0, 4) } });
  expect(bench.given.value).toHaveLength(2);
  bench.undo();
  review.makeChallenge();
  resize();
  expect([open.has("challenge"), bench.given.value]).toEqual([false, []]);
});
