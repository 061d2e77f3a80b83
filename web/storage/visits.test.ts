import { expect, test } from "vitest";
import { pageOn, setInView, wait } from "../app/page.test-helper";
import { range } from "../core/lists";
import { readBackup } from "./backup";
import { backupOf, blockedStore, fakeStorage } from "./fakeStorage.test-helper";
import type { Store } from "./store";
import { ASIDE_PREFIX } from "./store";
import { MOST_CHARACTERS, MOST_VISITS } from "./visits";

// As version 1 wrote it. Never change this: players have such values.
const KEY = "promising.visits.v1.play/queens-4";
const FROZEN =
  '{"version":1,"changed":1798240000000,"steps":[[[[],[]],[[],[]]],[[[],[{"cell":[0,0]}]],[[],[]]],[[[0],[]],[[],[]]]],"took":[null,4000,2500],"since":700}';

async function open(store: Store) {
  const round = await pageOn(store).play("#/play/queens-4");
  const { log } = round;
  /** The number of queens at each visit, and the milliseconds that it took. */
  const seen = () => log.visits().map(({ moves, took }) => [moves.length, took]);
  return { ...round, seen };
}

test("a version 1 log comes back, and goes on", async () => {
  const { place, seen } = await open(fakeStorage({ [KEY]: FROZEN }).tab());
  wait(1);
  place(0, 1);
  expect(seen()).toEqual([
    [0, null],
    [1, 4000],
    [0, 2500],
    [1, 1700],
  ]);
});

test("in a log that does not say how a board came back, an undone restart is known", async () => {
  const { tab, values } = fakeStorage();
  const { game, playOn, leave } = await open(tab());
  playOn(2);
  game.restart();
  game.undo();
  leave();
  values.set(KEY, JSON.stringify({ ...JSON.parse(values.get(KEY) ?? ""), by: undefined }));
  const ways = (await open(tab())).log.visits().map(({ by }) => by);
  expect(ways).toEqual([...Array(6), "undo"]);
});

test("a log that has lost its beginning does not begin with a blank board", async () => {
  const { game, log, place } = await open(blockedStore());
  for (const _ of range(MOST_VISITS / 2)) {
    place(0, 0);
    game.undo();
  }
  place(0, 1);
  expect(log.visits()[0].moves).toHaveLength(1);
});

test("the log keeps what undo forgets, but no step for a cross", async () => {
  const { game, place, seen } = await open(blockedStore());
  for (const act of [
    () => place(0, 0),
    () => game.undo(),
    () => game.setCrosses([[0, 0]]),
    () => place(0, 1),
    () => game.restart(),
  ]) {
    wait(2);
    act();
  }
  expect(seen()).toEqual([
    [0, null],
    [1, 2000],
    [0, 2000],
    [1, 4000],
    [0, 2000],
  ]);
});

test("time counts across a reload, but not out of view or in the review", async () => {
  const { tab } = fakeStorage();
  const first = await open(tab());
  first.place(0, 1);
  wait(1);
  setInView(false);
  wait(100);
  setInView(true);
  const resume = first.clock.pause();
  wait(100);
  resume();
  wait(2);
  first.leave();
  wait(100);
  const second = await open(tab());
  wait(4);
  second.place(1, 3);
  expect(second.seen().at(-1)).toEqual([2, 7000]);
});

test("two tabs write one log, and count no time twice", async () => {
  const { tab, deliver } = fakeStorage();
  const [one, other] = [await open(tab()), await open(tab())];
  wait(3);
  one.place(0, 1);
  deliver();
  wait(2);
  other.place(1, 3);
  deliver();
  expect(one.seen()).toEqual([
    [0, null],
    [1, 3000],
    [2, 2000],
  ]);
});

test.each([
  ["no log", null],
  ["a damaged log", FROZEN.replace("4000,", "")],
  ["the log of another family", FROZEN.replace('"cell":[0,0]', '"piece":"L","cells":[[0,0]]')],
])("a game with %s is told from its undo history, without times", async (_, json) => {
  const { tab, values } = fakeStorage();
  const { game, place, leave } = await open(tab());
  place(0, 1);
  place(1, 1);
  game.undo();
  leave();
  values.delete(KEY);
  if (json) values.set(KEY, json);
  expect((await open(tab())).seen()).toEqual([0, 1, 2, 1].map((queens) => [queens, null]));
  expect(
    tab()
      .keys(ASIDE_PREFIX)
      .map((key) => values.get(key)),
  ).toEqual(json ? [json] : []);
});

test("a backup carries the log, and joins it to one that is there", async () => {
  const [here, there] = [fakeStorage().tab(), fakeStorage().tab()];
  (await open(there)).place(0, 0);
  const backup = await backupOf(there);
  wait(5);
  const { place, leave } = await open(here);
  wait(2);
  place(0, 1);
  leave();
  for (const _ of range(2)) expect(await readBackup(here, backup)).toBeNull();
  const cells = (await open(here)).log.visits().map(({ moves }) => moves[0]?.cell);
  expect(cells).toEqual([undefined, [0, 0], [0, 1]]);
  const empty = fakeStorage().tab();
  await readBackup(empty, await backupOf(here));
  expect((await open(empty)).seen()).toEqual([
    [0, null],
    [1, 0],
    [1, 2000],
  ]);
});

test("a log that was begun again from the undo history joins the real one, and adds no take-back", async () => {
  const { tab, values } = fakeStorage();
  const first = await open(tab());
  for (const [row, column] of [
    [0, 1],
    [1, 3],
  ]) {
    wait(2);
    first.place(row, column);
  }
  first.leave();
  const backup = await backupOf(tab());
  values.delete(KEY);
  const store = tab();
  const second = await open(store);
  wait(3);
  second.place(2, 0);
  second.leave();
  await readBackup(store, backup);
  expect((await open(store)).seen()).toEqual([
    [0, null],
    [1, 2000],
    [2, 2000],
    [3, 3000],
  ]);
});

test("a long game keeps its latest visits", async () => {
  const { tab, values } = fakeStorage();
  const { game, place, leave } = await open(tab());
  place(0, 1);
  for (const _ of range(MOST_VISITS)) {
    game.undo();
    game.redo();
  }
  place(1, 3);
  leave();
  const seen = (await open(tab())).seen();
  expect([seen.length, seen.at(-1)]).toEqual([MOST_VISITS, [2, 0]]);
  expect(values.get(KEY)?.length).toBeLessThanOrEqual(MOST_CHARACTERS);
});

test("a position that was reviewed is still known as such after a reload", async () => {
  const storage = fakeStorage();
  const { game, log, place, leave } = await open(storage.tab());
  place(0, 0);
  log.noteReview();
  game.undo();
  leave();
  const visits = (await open(storage.tab())).log.visits();
  expect(visits.map(({ reviewed }) => !!reviewed)).toEqual([false, true, false]);
});
