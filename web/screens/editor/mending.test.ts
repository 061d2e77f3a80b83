import { expect, test } from "vitest";
import { Edits } from "../../desk/edits";
import { blank, opened } from "../../families/puzzles.test-helper";
import type { MendRequest } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { Mending } from "./mending";

function start() {
  const asked: MendRequest[] = [];
  const open = new Set<(reply: unknown) => void>();
  const ask = ((request: MendRequest, onReply: (reply: unknown) => void) => {
    asked.push(request);
    open.add(onReply);
    return () => void open.delete(onReply);
  }) as Solver["ask"];
  const first = { ...opened(blank("queens")), given: [{ cell: [0, 0] }] };
  const edits = new Edits(first);
  const mending = new Mending(edits, { ask });
  mending.follow();
  const reply = (answer: object, done = true) => [...open].at(-1)?.({ done, answer });
  const withBlock = (column: number) => ({ ...first.puzzle, blocked: [[1, column]] });
  const find = (column: number) =>
    reply({ position: { puzzle: withBlock(column) }, changed: [[1, column]] });
  const state = () => mending.outcome.value.state;
  return { asked, open, first, edits, mending, reply, withBlock, find, state };
}

test("each mend starts from the original, and one undo takes them all back", () => {
  const { asked, first, edits, mending, withBlock, find, state } = start();
  mending.togglePin("A");
  mending.chooseLevel("hard");
  for (const column of [1, 2]) {
    mending.search();
    find(column);
  }
  expect(asked[1]).toEqual({ ...asked[0], level: "hard", pinned: ["A"], seed: 2 });
  expect([edits.puzzle.value, edits.given.value]).toEqual([withBlock(2), []]);
  expect([state(), mending.changed.value]).toEqual(["mended", [[1, 2]]]);
  edits.undo();
  expect([edits.draft.value, state(), mending.changed.value]).toEqual([first, "idle", null]);
  expect(mending.pinned.value).toEqual(["A"]);
});

test("a change to the puzzle drops the search, but a new title does not", () => {
  const { open, edits, mending, reply, withBlock, state } = start();
  mending.search();
  reply({ progress: 0.5 }, false);
  edits.change((draft) => ({ ...draft, title: "Mine" }));
  expect(mending.outcome.value).toEqual({ state: "searching", progress: 0.5 });
  edits.change((draft) => ({ ...draft, puzzle: withBlock(3) }));
  expect([open.size, state()]).toEqual([0, "dropped"]);
  mending.search();
  edits.change((draft) => ({ ...draft, given: [] }));
  expect([open.size, state()]).toEqual([0, "dropped"]);
});

test("Cancel, a pin and a level each stop the search", () => {
  const { open, mending, state } = start();
  for (const stop of [
    () => mending.cancel(),
    () => mending.togglePin("A"),
    () => mending.chooseLevel("easy"),
  ]) {
    mending.search();
    stop();
    expect([open.size, state()]).toEqual([0, "idle"]);
  }
});

test("a mend that was shown already is not offered as another", () => {
  const { asked, edits, mending, withBlock, find, state } = start();
  mending.search();
  find(1);
  mending.search();
  for (const _ of [1, 2, 3]) find(1);
  expect([asked.length, state(), edits.puzzle.value]).toEqual([4, "nothing", withBlock(1)]);
});

test("the draft stays as it is when there is no mend, or no need for one", () => {
  const { first, edits, mending, reply, state } = start();
  mending.search();
  reply({ position: null, changed: [], obstacle: "pinned" });
  expect(mending.outcome.value).toEqual({ state: "hopeless", obstacle: "pinned" });
  expect(edits.draft.value).toBe(first);
  edits.change((draft) => ({ ...draft, given: [] }));
  mending.search();
  reply({ position: { puzzle: first.puzzle }, changed: [] });
  expect(state()).toBe("needless");
});
