/** Games move to the archive, and nothing is lost on the way. */
import { expect, test, vi } from "vitest";
import { pageOn, setTime, TODAY, wait } from "../app/page.test-helper";
import { range } from "../core/lists";
import { blank } from "../families/puzzles.test-helper";
import { readBackup, writeBackup } from "./backup";
import { backupOf, fakeStorage } from "./fakeStorage.test-helper";
import { recover } from "./recovery";
import { GAME } from "./saves";
import { ASIDE_PREFIX, type Store } from "./store";
import { listUnderway } from "./underway";

const ADDRESS = "#/play/queens-4";
const KEY = "promising.game.v1.play/queens-4";

// As the second release wrote it.
const saved = (address: string, cell: number[], underway = true) =>
  `{"version":1,"changed":1798240000000,"title":"","address":"${address}","underway":${underway},"steps":[[[[],[]],[[],[]]],[[[],[{"cell":[${cell}]}]],[[],[]]]],"at":1}`;

const MANY = Object.fromEntries(
  range(60).map((at) => [`${GAME.key}link/${at}`, saved(`#/link/${at}`, [0, 1], at < 2)]),
);

const later = () => wait(2 * 3600);
const entriesOf = async (store: Store) => JSON.parse(await backupOf(store)).entries;
const gamesIn = (values: Map<string, string>) =>
  [...values.keys()].filter((key) => key.startsWith(GAME.key));

async function boards(store: Store, address = ADDRESS) {
  const { game, leave } = await pageOn(store).play(address);
  leave();
  return game.history.value.snapshots.map(({ moves }) => moves.map(Object.values).join(" "));
}

test("old games leave storage that is full, and it takes moves again", async () => {
  const { tab, storage, values } = fakeStorage(MANY);
  storage.room = [...values].flat().join("").length;
  const store = tab();
  (await pageOn(store).play(ADDRESS)).place(0, 1);
  expect(store.unsaved.value.size).toBeGreaterThan(0);
  await vi.waitUntil(() => store.unsaved.value.size === 0);
  expect(gamesIn(values)).toEqual([KEY]);
  expect(await entriesOf(tab())).toMatchObject(MANY);
});

test.each([
  [
    "before the archive has them",
    (browser) => vi.spyOn(browser.archive, "update").mockRejectedValue(0),
  ],
  [
    "when only some have been removed",
    ({ storage, values }) =>
      vi
        .spyOn(storage, "removeItem")
        .mockImplementation((key) => values.size > 30 && values.delete(key)),
  ],
])("a move that is cut off %s loses nothing, and is finished later", async (_, cutOff) => {
  const browser = fakeStorage(MANY);
  const cut = cutOff(browser);
  await browser.tab().tidy();
  cut.mockRestore();
  expect(browser.values.size).toBeGreaterThan(0);
  expect(await entriesOf(browser.tab())).toEqual(MANY);
  await Promise.all([browser.tab().tidy(), browser.tab().tidy()]);
  expect([browser.values.size, await entriesOf(browser.tab())]).toEqual([0, MANY]);
});

test("a game that an older page writes during the move stays", async () => {
  const { tab, values } = fakeStorage({ [KEY]: saved(ADDRESS, [0, 1]) });
  const moving = tab().tidy();
  values.set(KEY, saved(ADDRESS, [0, 2]));
  await moving;
  expect((await boards(tab())).at(-1)).toBe("0,2");
});

test("a game that an older page begins again is merged with the archive's", async () => {
  const { tab, values } = fakeStorage({ [KEY]: saved(ADDRESS, [0, 1]) });
  await tab().tidy();
  values.set(KEY, saved(ADDRESS, [0, 2]).replace("1798240000000", "1798240000001"));
  expect((await entriesOf(tab()))[KEY]).toContain("[0,1]");
  await tab().tidy();
  expect([values.size, await boards(tab())]).toEqual([0, ["", "0,1", "0,2"]]);
});

test("a game from the archive goes on, and replaces its older form", async () => {
  const { tab, values } = fakeStorage();
  const first = await pageOn(tab()).play(ADDRESS);
  wait(7);
  first.place(0, 0);
  first.leave();
  later();
  await tab().tidy();
  expect(gamesIn(values)).toEqual([]);

  const second = await pageOn(tab()).play(ADDRESS);
  second.game.undo();
  second.playOn(1);
  expect(JSON.parse(values.get(KEY)).underway).toBe(false); // at once, since the tab may close
  second.leave();
  later();
  await tab().tidy();
  const page = pageOn(tab());
  const third = await page.play(ADDRESS);
  expect(page.times.of("queens-4")).toEqual({ seconds: null, best: 11, solved: true });
  expect([third.game.history.value.snapshots.length, third.log.visits().length]).toEqual([5, 7]);
});

test("a game that was played within the hour is not moved", async () => {
  const { tab, values } = fakeStorage();
  (await pageOn(tab()).play(ADDRESS)).place(0, 1);
  await tab().tidy();
  expect(gamesIn(values)).toEqual([KEY]);
});

test("a tab that sleeps overnight learns what another played and put in the archive", async () => {
  const { tab } = fakeStorage();
  const store = tab();
  const sleeper = await pageOn(store).play("#/daily/regions");
  sleeper.playOn(1, [{ cell: [0, 0] }]);
  const other = await pageOn(tab()).play(`#/daily/regions/${TODAY}`);
  other.game.undo();
  other.playOn(1);
  other.leave();
  setTime("2027-01-05T08:00");
  await tab().tidy();
  await store.wake();
  expect(sleeper.game.solved.value).toBe(true);
  sleeper.mode.remarks(sleeper).offer.run();
  expect(location.hash).toBe("#/daily/regions");
});

test("an open game stays as it is when another tab moves it to the archive", async () => {
  const { tab, deliver } = fakeStorage();
  const { place, game } = await pageOn(tab()).play(ADDRESS);
  place(0, 1);
  later();
  await tab().tidy();
  deliver();
  place(1, 3);
  expect([game.moves.value.length, await boards(tab())]).toEqual([2, ["", "0,1", "0,1 1,3"]]);
});

test("the home screen recalls the unfinished games, and leaves the rest", async () => {
  const { tab } = fakeStorage(MANY);
  await tab().tidy();
  const store = tab();
  await pageOn(store).open("#/");
  expect(
    listUnderway(store, () => true)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["link/0", "link/1"]);
  expect(store.names(GAME).length).toBeLessThan(4);
});

test("an endless puzzle in the archive is not dealt again, and its time is in the statistics", async () => {
  const { tab, values } = fakeStorage();
  const first = await pageOn(tab()).play("#/endless/regions/easy");
  first.playOn(1);
  first.leave();
  later();
  await tab().tidy();
  values.clear();
  const page = pageOn(tab());
  expect((await page.modeAt("#/endless/regions/easy")).address).not.toBe(first.mode.address);
  await page.open("#/stats");
  expect(page.times.bests("endless/")).toEqual([first.game.moves.value.length]);
});

test("a backup's games go straight to the archive", async () => {
  const { tab, storage } = fakeStorage();
  storage.isFull = true;
  const store = tab();
  await readBackup(store, await backupOf(fakeStorage(MANY).tab()));
  expect([store.unsaved.value.size, await entriesOf(tab())]).toEqual([0, MANY]);
});

test("without the archive, games stay where they are, and a backup says what it may lack", async () => {
  const { tab, archive, values } = fakeStorage(MANY);
  vi.spyOn(archive, "use").mockRejectedValue(new Error("blocked"));
  const store = tab();
  await store.tidy();
  await readBackup(store, await backupOf(fakeStorage({ [KEY]: saved(ADDRESS, [0, 1]) }).tab()));
  expect([values.size, await boards(store)]).toEqual([61, ["", "0,1"]]);
  expect((await writeBackup(store)).isWhole).toBe(false);
});

test("an own puzzle's games are deleted from both places, and can be brought back", async () => {
  const { tab } = fakeStorage();
  const { own, play } = pageOn(tab());
  for (const id of ["a", "ab"]) {
    own.save(id, blank("queens"));
    const { place, leave } = await play(`#/own/${id}`);
    place(0, 1);
    leave();
  }
  later();
  await tab().tidy();
  const before = await entriesOf(tab());
  const restore = await pageOn(tab()).saves.remove("own/a");
  const left = Object.keys(await entriesOf(tab())).flatMap((key) => key.split("/")[1] ?? []);
  expect(left).toEqual(["ab", "ab"]);
  await restore();
  expect(await entriesOf(tab())).toEqual(before);
});

test.each([
  ["another key", (page) => page.progress.markSolved("nauck")],
  ["the same key", (page) => page.dailyResults.note({ name: "tiles", day: TODAY }, () => ({}))],
])("a write that was refused doesn't erase another tab's, at a write of %s", (_, write) => {
  const { tab, storage } = fakeStorage({ "promising.settings.v1": '{"timer":true,"sound":true}' });
  const [one, other] = [pageOn(tab()), pageOn(tab())];
  const [regions, edges] = ["regions", "edges"].map((name) => ({ name, day: TODAY }));
  storage.isFull = true;
  one.dailyResults.note(regions, () => ({ hints: 1 }));
  one.settings.set("timer", false);
  storage.isFull = false;
  other.dailyResults.note(edges, () => ({ solved: true }));
  other.settings.set("sound", false);
  write(one);
  const { dailyResults, settings } = pageOn(tab());
  expect([dailyResults.attempt(regions).hints, dailyResults.attempt(edges).solved]).toEqual([
    1,
    true,
  ]);
  expect([settings.get("timer"), settings.get("sound")]).toEqual([false, false]);
});

test("what an older release set aside is taken back, if this one can read it", async () => {
  const own = (kind: string) => JSON.stringify({ changed: 1, file: blank(kind) });
  const { tab } = fakeStorage({
    [`${ASIDE_PREFIX}1.solved.v1`]: '["a"]',
    [`${ASIDE_PREFIX}2.solved.v1`]: "{",
    [`${ASIDE_PREFIX}3.own.v4.x`]: own("queens"),
    [`${ASIDE_PREFIX}4.game.v1.play/queens-4`]: saved(ADDRESS, [0, 1]),
    [`${ASIDE_PREFIX}5.game.v1.play/queens-5`]: saved("#/play/queens-5", [0, 1]),
    "promising.solved.v1": '["b"]',
    "promising.own.v4.x": own("edges"),
    [KEY]: saved(ADDRESS, [0, 2]).replace("1798240000000", "1798240000001"),
  });
  const store = tab();
  await recover(store);
  const page = pageOn(store);
  expect([[...page.progress.solved.value], page.own.all().length]).toEqual([["b", "a"], 2]);
  expect(page.saves.of("play/queens-5")?.underway).toBe(true);
  expect(await boards(store)).toEqual(["", "0,1", "0,2"]);
  expect(store.keys(ASIDE_PREFIX)).toEqual([`${ASIDE_PREFIX}2.solved.v1`]);
});
