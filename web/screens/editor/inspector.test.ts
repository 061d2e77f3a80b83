import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Draft } from "../../desk/draft";
import { Edits } from "../../desk/edits";
import { blank, opened } from "../../families/puzzles.test-helper";
import { withSize } from "../../families/queens/desk/edits";
import type { QueensPuzzle } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { Inspector } from "./inspector";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const open = new Map<string, (reply: unknown) => void>();
  const ask = (({ type }, onReply) => {
    open.set(type, onReply as (reply: unknown) => void);
    return () => void open.delete(type);
  }) as Solver["ask"];
  const edits = new Edits(opened(blank("queens")));
  const inspector = new Inspector(edits, { ask });
  inspector.follow();
  vi.runAllTimers();
  const answer = (type: string, data: unknown) => open.get(type)?.({ done: true, answer: data });
  const count = (solutions: string, complete = true) =>
    answer("status", { verdict: "promising", tally: { solutions, complete } });
  const resize = () => edits.change((draft) => withSize(draft as Draft<QueensPuzzle>, 5));
  return { open, edits, inspector, answer, count, resize };
}

const queensOn = (...columns: number[]) => columns.map((column, row) => ({ cell: [row, column] }));

test("findings and differences go the moment that the puzzle changes, but outlast a new title", () => {
  const { edits, inspector, answer, count, resize } = start();
  count("2");
  answer("solutions", { solutions: [queensOn(0, 2), queensOn(0, 3)], last: true });
  edits.change((draft) => ({ ...draft, title: "Mine" }));
  expect(inspector.differing.value).toEqual([[{ cell: [1, 2] }], [{ cell: [1, 3] }]]);
  resize();
  expect([inspector.finding.value.state, inspector.differing.value]).toEqual(["pending", []]);
});

test("one solution is claimed only when the count is complete", () => {
  const { inspector, count } = start();
  count("1", false);
  expect(inspector.finding.value.state).toBe("some");
  count("1");
  expect(inspector.finding.value.state).toBe("one");
});

test("a puzzle that the page can't hold is neither sent nor playable", () => {
  const { open, edits, inspector } = start();
  edits.change((draft) => withSize(draft as Draft<QueensPuzzle>, 65));
  vi.runAllTimers();
  expect(inspector.finding.value.state).toBe("oversized");
  expect([inspector.isPlayable.value, open.size]).toEqual([false, 0]);
});

test("a challenge is one step of the history, and an edit cancels it", () => {
  const { open, edits, inspector, answer, count, resize } = start();
  count("92");
  inspector.makeChallenge();
  answer("givens", { position: { given: queensOn(0, 4) } });
  expect(edits.given.value).toHaveLength(2);
  edits.undo();
  inspector.makeChallenge();
  resize();
  expect([open.has("givens"), edits.given.value]).toEqual([false, []]);
});

test("an answer that only turns is one solution, with nothing to compare", () => {
  const { inspector, answer } = start();
  answer("status", {
    verdict: "promising",
    tally: { solutions: "4", distinct: "1", complete: true },
  });
  answer("solutions", { solutions: [queensOn(0, 2)], last: true });
  expect(inspector.finding.value).toEqual({ state: "one", turned: "4" });
  expect(inspector.mayHaveRivals.value).toBe(true);
  expect([inspector.answer.value, inspector.rivals.value]).toEqual([queensOn(0, 2), []]);
});

test("the grade follows the count, and goes when the puzzle changes", () => {
  const { inspector, answer, count, resize } = start();
  count("1");
  expect([inspector.finding.value.state, inspector.grade.value]).toEqual(["one", undefined]);
  const tally = { solutions: "1", distinct: "1", complete: true };
  answer("status", { verdict: "promising", tally, grade: { level: "hard" } });
  expect(inspector.grade.value?.level).toBe("hard");
  resize();
  expect(inspector.grade.value).toBeUndefined();
});

test("a challenge that would leave nothing to solve is refused", () => {
  const { edits, inspector, answer } = start();
  inspector.makeChallenge();
  answer("givens", { position: { given: queensOn(0, 4, 7, 5, 2, 6, 1, 3) } });
  expect([edits.given.value, inspector.challenge.value.error]).toEqual([
    [],
    "they would leave nothing to solve",
  ]);
});
