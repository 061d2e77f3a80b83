import { expect, test } from "vitest";
import { type Played, pageOn, wait } from "../app/page.test-helper";
import { fakeStorage } from "../storage/fakeStorage.test-helper";
import { text } from "../text";
import { describeStep } from "./Announcer";
import { trialRemarks, trialTools } from "./trial";

const ADDRESS = "#/play/queens-4";
const queens = (...cells: number[][]) => cells.map((cell) => ({ cell }));
const labels = (round: Played) => trialTools(round).map(({ label }) => label);

/** An inked queen, cross and note. The trial lifts all three, and adds others. */
async function midTrial(page = pageOn()) {
  const round = await page.play(ADDRESS);
  const { game, place } = round;
  place(0, 1);
  game.setCrosses([[3, 3]]);
  game.setNotes([[[2, 0]]]);
  game.beginTrial();
  game.play({ remove: queens([0, 1]) });
  place(1, 1);
  place(3, 2);
  game.setCrosses([[2, 2]]);
  game.setNotes([]);
  return round;
}

test("Discard brings back all that was there in one step, and offers the first square once", async () => {
  const round = await midTrial();
  const { game } = round;
  const pencilled = { moves: queens([1, 1], [3, 2]), crosses: [[2, 2]] };
  expect([game.pencilled.value, labels(round)]).toEqual([pencilled, ["Keep", "Discard"]]);
  game.discardTrial();
  const inked = { moves: queens([0, 1]), crosses: [[3, 3]], notes: [[[2, 0]]] };
  expect([game.inked.value, labels(round)]).toEqual([inked, ["Try"]]);
  game.undo();
  expect([game.pencilled.value, game.inked.value]).toEqual([pencilled, inked]);
  game.redo();
  trialRemarks(round).offer?.run();
  expect([game.crosses.value.join(" "), trialRemarks(round)]).toEqual(["3,3 1,1", {}]);
});

test("Keep inks the board as it is, and offers nothing", async () => {
  const { game } = await midTrial();
  expect(game.canLock.value).toBe(false);
  game.keepTrial();
  expect(game.inked.value).toEqual({ moves: queens([1, 1], [3, 2]), crosses: [[2, 2]] });
  expect([game.guess.value, game.canLock.value]).toEqual([undefined, true]);
});

test("a trial outlasts a reload, and another tab can discard it", async () => {
  const { tab, deliver } = fakeStorage();
  const { game } = await midTrial(pageOn(tab()));
  deliver();
  const other = await pageOn(tab()).play(ADDRESS);
  expect(other.game.history.value).toEqual(game.history.value);
  other.game.discardTrial();
  deliver();
  expect([game.moves.value, game.guess.value]).toEqual([queens([0, 1]), [1, 1]]);
});

test("Restart ends a trial, and undo takes it up again", async () => {
  const { game } = await midTrial();
  game.restart();
  expect([game.isTrying.value, game.isBegun.value]).toEqual([false, false]);
  game.undo();
  expect(game.inked.value.moves).toEqual(queens([0, 1]));
});

test("a win keeps the trial, and its time counts", async () => {
  const { game, playOn, mode } = await pageOn().play(ADDRESS);
  wait(1);
  game.beginTrial();
  playOn(2);
  game.beginTrial();
  expect([game.solved.value, game.isTrying.value]).toEqual([true, false]);
  expect(mode.scorecard?.result?.()).toContain("0:09");
});

test("Discard keeps a locked start, and does not undo Unlock", async () => {
  const { game, place } = await pageOn().play(ADDRESS);
  place(0, 1);
  game.lock();
  game.beginTrial();
  place(1, 3);
  expect([game.inked.value.moves, game.pencilled.value.moves]).toEqual([[], queens([1, 3])]);
  game.unlock();
  game.discardTrial();
  expect([game.given, game.moves.value]).toEqual([[], queens([0, 1])]);
});

test("a screen reader hears of each step", async () => {
  const { game, place } = await pageOn().play(ADDRESS);
  function heard(step: () => void): string {
    step();
    const { snapshots, at } = game.history.value;
    return describeStep(game, snapshots[at - 1], snapshots[at]);
  }
  expect(heard(() => game.beginTrial())).toBe(text.trial.isOn);
  expect(heard(() => place(0, 0))).toContain("pencilled");
  expect(heard(() => game.keepTrial())).toBe(text.trial.kept);
  game.undo();
  expect(heard(() => game.discardTrial())).toContain(text.trial.discarded);
});
