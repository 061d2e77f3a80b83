import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Draft } from "../../desk/draft";
import { Edits } from "../../desk/edits";
import { blank, opened } from "../../families/puzzles.test-helper";
import { withSize } from "../../families/queens/desk/edits";
import type { QueensPuzzle } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { Review } from "./review";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const open = new Map<string, (reply: unknown) => void>();
  const ask = (({ type }, onReply) => {
    open.set(type, onReply as (reply: unknown) => void);
    return () => void open.delete(type);
  }) as Solver["ask"];
  const edits = new Edits(opened(blank("queens")));
  const review = new Review(edits, { ask });
  review.follow();
  vi.runAllTimers();
  const answer = (type: string, data: unknown) => open.get(type)?.({ done: true, answer: data });
  const count = (solutions: string, complete = true) =>
    answer("status", { verdict: "promising", tally: { solutions, complete } });
  const resize = () => edits.change((draft) => withSize(draft as Draft<QueensPuzzle>, 5));
  return { open, edits, review, answer, count, resize };
}

const queensOn = (...columns: number[]) => columns.map((column, row) => ({ cell: [row, column] }));

test("findings and differences go the moment that the puzzle changes, but outlast a new title", () => {
  const { edits, review, answer, count, resize } = start();
  count("2");
  answer("solutions", { solutions: [queensOn(0, 2), queensOn(0, 3)], last: true });
  edits.change((draft) => ({ ...draft, title: "Mine" }));
  expect(review.differing.value).toEqual([[{ cell: [1, 2] }], [{ cell: [1, 3] }]]);
  resize();
  expect([review.finding.value.state, review.differing.value]).toEqual(["pending", []]);
});

test("one solution is claimed only when the count is complete", () => {
  const { review, count } = start();
  count("1", false);
  expect(review.finding.value.state).toBe("some");
  count("1");
  expect(review.finding.value.state).toBe("one");
});

test("a puzzle that the page can't hold is neither sent nor playable", () => {
  const { open, edits, review } = start();
  edits.change((draft) => withSize(draft as Draft<QueensPuzzle>, 65));
  vi.runAllTimers();
  expect(review.finding.value.state).toBe("oversized");
  expect([review.isPlayable.value, open.size]).toEqual([false, 0]);
});

test("a challenge is one step of the history, and an edit cancels it", () => {
  const { open, edits, review, answer, count, resize } = start();
  count("92");
  review.makeChallenge();
  answer("givens", { position: { given: queensOn(0, 4) } });
  expect(edits.given.value).toHaveLength(2);
  edits.undo();
  review.makeChallenge();
  resize();
  expect([open.has("givens"), edits.given.value]).toEqual([false, []]);
});

test("an answer that only turns is one solution, with nothing to compare", () => {
  const { review, answer } = start();
  answer("status", {
    verdict: "promising",
    tally: { solutions: "4", distinct: "1", complete: true },
  });
  answer("solutions", { solutions: [queensOn(0, 2)], last: true });
  expect(review.finding.value).toEqual({ state: "one", turned: "4" });
  expect([review.answer.value, review.rivals.value]).toEqual([queensOn(0, 2), []]);
});
