import { expect, test } from "vitest";
import {
  answerOf,
  type Played,
  pageOn,
  send,
  setInView,
  TODAY,
  wait,
} from "../app/page.test-helper";
import { deductionOf } from "../solver/deduction.test-helper";
import { booted } from "../solver/worker.test-helper";
import { readBackup } from "../storage/backup";
import { backupOf, fakeStorage } from "../storage/fakeStorage.test-helper";
import { Times } from "../storage/times";

// As version 1 wrote it. Never change this: players have such values.
const FROZEN = { "promising.time.v1.queens-4": '{"seconds":12.5,"best":40,"solved":true}' };

const ANSWER = [1, 3, 0, 2].map((column, row) => ({ cell: [row, column] }));
const DAILY = { name: "regions", day: TODAY } as const;

async function table(store = fakeStorage().tab(), address = "#/play/queens-4") {
  const page = pageOn(store);
  const round = await page.play(address);
  return {
    ...round,
    said: () => round.mode.scorecard?.result?.(),
    timing: () => page.times.of("queens-4"),
    attempt: () => page.dailyResults.attempt(DAILY),
  };
}

test("a go is timed from the first look, and only the best is kept", async () => {
  const { game, playOn, said, timing } = await table();
  for (const [each, words, best] of [
    [5, /0:20/, 20],
    [9, /0:36.*0:20/, 20],
    [2, /0:08, a new best!/, 8],
  ] as const) {
    playOn(each);
    expect([said(), timing().best]).toEqual([expect.stringMatching(words), best]);
    wait(60);
    game.restart();
  }
});

test("time out of view or in a pause is left out, and a go goes on after leaving", async () => {
  const { clock, playOn, leave, timing } = await table(fakeStorage(FROZEN).tab());
  setInView(false);
  wait(100);
  setInView(true);
  send("pagehide");
  wait(100);
  send("pageshow");
  const [resumeOne, resumeOther] = [clock.pause(), clock.pause()];
  resumeOne();
  wait(100);
  resumeOther();
  playOn(1, ANSWER.slice(0, 1));
  wait(2);
  leave();
  wait(100);
  expect(timing()).toEqual({ seconds: 15.5, best: 40, solved: true });
});

test("parts of a second add up", async () => {
  const { playOn, timing } = await table();
  playOn(0.8);
  expect(timing().best).toBe(3);
});

test("looking at a blank board counts, even across a reload", async () => {
  const { tab } = fakeStorage();
  const first = await table(tab());
  wait(5);
  first.leave();
  expect(first.timing()).toEqual({ seconds: 5, best: null, solved: false });
  const second = await table(tab());
  second.playOn(1);
  expect(second.timing().best).toBe(9);
});

test("undo, redo and making the last move again set no record", async () => {
  const { game, playOn, timing } = await table();
  playOn(5);
  for (const step of ["undo", "redo"] as const) for (const _ of ANSWER) game[step]();
  game.undo();
  playOn(1);
  game.restart();
  game.setCrosses([[0, 0]]);
  game.undo();
  game.undo();
  expect([game.solved.value, timing().best]).toEqual([true, 20]);
});

test("redoing most of a won go, and making its last move by hand, sets no record", async () => {
  const { game, playOn, timing } = await table();
  playOn(5);
  for (const _ of ANSWER) game.undo();
  wait(1);
  for (const _ of ANSWER.slice(1)) game.redo();
  playOn(1);
  expect([game.solved.value, timing().best]).toEqual([true, 20]);
});

test("undo and redo within a first go are no help", async () => {
  const { game, playOn, timing } = await table();
  playOn(1, ANSWER.slice(0, 3));
  game.restart();
  game.undo();
  game.undo();
  game.redo();
  playOn(1);
  expect(timing().best).toBe(4);
});

test("playing on from a review of a won game sets no record", async () => {
  const { game, log, playOn, timing } = await table();
  playOn(5);
  game.restart();
  log.goBackTo(log.visits()[3]);
  playOn(1);
  expect([game.solved.value, timing().best]).toEqual([true, 20]);
});

test("two moves at once, as when a tap has the paint read anew, are no help", async () => {
  const { game, playOn, timing } = await table();
  game.play({ add: ANSWER.slice(0, 2) });
  playOn(1);
  expect(timing().best).toBe(2);
});

test("a game from before times were kept is solved, with no time", async () => {
  const { tab, values } = fakeStorage();
  const before = await table(tab());
  before.playOn(1, ANSWER.slice(0, 2));
  before.leave();
  values.delete("promising.time.v1.queens-4");
  const { playOn, timing } = await table(tab());
  playOn(1);
  expect(timing()).toEqual({ seconds: null, best: null, solved: true });
});

test("a go with help sets no best, even after a reload, and the next one may", async () => {
  const { tab } = fakeStorage(FROZEN);
  const before = await table(tab());
  before.noteAnswer();
  before.leave();
  const { game, playOn, noteAnswer, said, timing } = await table(tab());
  playOn(1);
  expect(timing()).toEqual({ seconds: null, best: 40, solved: true });
  expect(said()).toBe("0:17, with a little help");
  // What is seen after the win doesn't count against the next go.
  noteAnswer();
  game.restart();
  playOn(2);
  expect(said()).toBe("0:08, a new best!");
});

async function askForHint({ game, hinter, services }: Played) {
  const { worker } = await booted(services.solver);
  hinter.press();
  worker.finish("hint", {
    verdict: "promising",
    reason: { code: "witness", cells: [] },
    deductions: [deductionOf({ place: answerOf(game).slice(0, 1) })],
  });
}

function showHeat({ mode, services }: Played) {
  for (const on of [true, false]) services.settings.set(`${mode.settingsScope}.heat`, on);
}

test.each<[string, (round: Played) => unknown, boolean, number, boolean]>([
  ["nothing", () => {}, false, 0, false],
  ["a check", ({ coach }) => coach.check(), true, 0, false],
  ["a hint that never came", ({ hinter }) => hinter.press(), false, 0, false],
  ["a hint", askForHint, false, 1, true],
  ["the heat map", showHeat, true, 0, true],
  ["the answer", ({ noteAnswer }) => noteAnswer(), true, 0, true],
])("%s counts alike in a daily and against a best time", async (_, use, checked, hints, helped) => {
  const [daily, timed] = [await table(undefined, "#/daily/regions"), await table()];
  for (const round of [daily, timed]) {
    await use(round);
    round.playOn(1);
  }
  expect({ helped: false, ...daily.attempt() }).toMatchObject({
    solved: true,
    checked,
    hints,
    helped,
  });
  expect(timed.timing()).toMatchObject({ solved: true, best: helped ? null : expect.any(Number) });
});

/** Two windows side by side, whose clocks don't tick together. */
async function twoTables(address?: string) {
  const { tab, deliver } = fakeStorage();
  const pass = (seconds: number) => {
    for (let passed = 0; passed < seconds; passed += 1 / 8) {
      deliver();
      wait(1 / 8);
    }
    deliver();
  };
  const one = await table(tab(), address);
  pass(3 / 8);
  return { one, other: await table(tab(), address), pass };
}

test.each(["#/play/queens-4", "#/daily/regions"])(
  "two windows on %s follow each other and count each second once, and either goes on alone",
  async (address) => {
    const { one, other, pass } = await twoTables(address);
    const seconds = () => other.mode.scorecard?.seconds();
    const [first, second] = answerOf(one.game);
    pass(3);
    one.playOn(0, [first]);
    pass(3);
    other.playOn(0, [second]);
    pass(3);
    expect([one.game.moves.value, seconds()]).toEqual([[first, second], 9]);
    one.leave();
    pass(3);
    expect(seconds()).toBe(12);
  },
);

test("a win in another window is scored once, and the time spent admiring it is in no go", async () => {
  const { one, other, pass } = await twoTables();
  pass(5);
  one.playOn(0);
  pass(60);
  expect([other.game.solved.value, other.timing()]).toEqual([
    true,
    { seconds: null, best: 5, solved: true },
  ]);
  one.game.restart();
  pass(3);
  expect(other.timing().seconds).toBe(3);
});

test("a backup keeps the better time", async () => {
  const file = await backupOf(fakeStorage(FROZEN).tab());
  for (const [here, kept] of [
    [30, 30],
    [50, 40],
    [null, 40],
  ]) {
    const store = fakeStorage().tab();
    new Times(store).note("queens-4", { seconds: null, best: here, solved: false });
    await readBackup(store, file);
    await store.recall("queens-4");
    expect(new Times(store).of("queens-4")).toEqual({ seconds: 12.5, best: kept, solved: true });
  }
});
