import { expect, test } from "vitest";
import { Game } from "../core/game";
import { packHistory, unpackHistory } from "../core/history";
import { rules } from "../families/queens/rules";
import { readBackup, writeBackup } from "../storage/backup";
import { fakeStorage } from "../storage/fakeStorage.test-helper";
import { Times } from "../storage/times";
import { Stopwatch } from "./stopwatch";
import { sayTime } from "./timeWords";

// As version 1 wrote it. Never change this: players have such values.
const FROZEN = { "promising.time.v1.queens-4": '{"seconds":12.5,"best":40,"solved":true}' };

const ANSWER = [1, 3, 0, 2].map((column, row) => ({ cell: [row, column] }));

function table(stored = {}, moves: typeof ANSWER = []) {
  const times = new Times(fakeStorage(stored).tab());
  const game = new Game(rules, { kind: "queens", size: 4, blocked: [], regions: null }, []);
  game.setUp({ moves });
  let now = 0;
  const watch = new Stopwatch(game, times, "queens-4", () => now);
  const leave = watch.follow();
  watch.setRunning(true);
  const wait = (seconds: number) => {
    now += 1000 * seconds;
  };
  function play(secondsEach: number, some = ANSWER) {
    for (const move of some) {
      wait(secondsEach);
      game.play({ add: [move] });
    }
  }
  return { game, times, watch, wait, play, leave, timing: () => times.of("queens-4") };
}

test("a go is timed from the first look, and only the best is kept", () => {
  const { game, watch, play, timing } = table();
  for (const [each, toBeat, best] of [
    [5, null, 20],
    [9, 20, 20],
    [2, 20, 8],
  ] as const) {
    play(each);
    expect([watch.result.value, timing().best]).toEqual([{ seconds: 4 * each, toBeat }, best]);
    game.restart();
  }
});

test("time out of view is left out, and a go goes on after leaving", () => {
  const { watch, wait, play, leave, timing } = table(FROZEN);
  watch.setRunning(false);
  wait(1000);
  watch.setRunning(true);
  play(1, ANSWER.slice(0, 1));
  wait(2);
  leave();
  expect(timing()).toEqual({ seconds: 15.5, best: 40, solved: true });
});

test("only looking stores nothing", () => {
  const { wait, leave, timing } = table();
  wait(5);
  leave();
  expect(timing()).toEqual({ seconds: null, best: null, solved: false });
});

test("undo, redo and making the last move again set no record", () => {
  const { game, play, timing } = table();
  play(5);
  for (const step of ["undo", "redo"] as const) for (const _ of ANSWER) game[step]();
  game.undo();
  play(1, ANSWER.slice(3));
  game.restart();
  game.setCrosses([[0, 0]]);
  game.undo();
  game.undo();
  expect([game.solved.value, timing().best]).toEqual([true, 20]);
});

test("a game from before times were kept is solved, with no time", () => {
  const { play, timing } = table({}, ANSWER.slice(0, 2));
  play(1, ANSWER.slice(2));
  expect(timing()).toEqual({ seconds: null, best: null, solved: true });
});

test("what another tab plays is not timed twice", () => {
  const { game, wait, play, timing } = table();
  play(1, ANSWER.slice(0, 1));
  wait(30);
  game.show(unpackHistory(packHistory(game.history.value)));
  play(1, ANSWER.slice(1));
  expect(timing().best).toBe(4);
});

test("a backup keeps the better time", () => {
  const file = writeBackup(fakeStorage(FROZEN).tab());
  for (const [here, kept] of [
    [30, 30],
    [50, 40],
    [null, 40],
  ]) {
    const store = fakeStorage().tab();
    new Times(store).note("queens-4", { seconds: null, best: here, solved: false });
    readBackup(store, file);
    expect(new Times(store).of("queens-4")).toEqual({ seconds: 12.5, best: kept, solved: true });
  }
});

test("playing on from a review of a won game sets no time", () => {
  const { game, play, timing } = table();
  play(5);
  game.restart();
  game.play({ add: ANSWER.slice(0, 3) });
  play(1, ANSWER.slice(3));
  expect(timing().best).toBe(20);
});

test("a go with help sets no best, even after a reload, and the next one may", () => {
  const before = table(FROZEN);
  before.times.noteHelp("queens-4");
  const stored = { "promising.time.v1.queens-4": JSON.stringify(before.timing()) };
  const { game, watch, play, timing } = table(stored);
  play(1);
  expect(timing()).toEqual({ seconds: null, best: 40, solved: true });
  expect(sayTime(watch.result.value, 40)).toBe("0:17, with a little help");
  game.restart();
  play(2);
  expect(sayTime(watch.result.value, timing().best)).toBe("0:08, a new best!");
});
