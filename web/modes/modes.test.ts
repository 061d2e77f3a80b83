import { expect, test } from "vitest";
import { pageOn, send, setTime, TODAY, wait } from "../app/page.test-helper";
import type { PuzzleFile } from "../generated/messages";
import { fakeStorage } from "../storage/fakeStorage.test-helper";
import { decodeLink } from "../storage/links";
import { GAME } from "../storage/saves";
import { TIME } from "../storage/times";
import { VISITS } from "../storage/visits";
import { visit } from "../ui/back";
import { idOf, stopsOf } from "./path/outline";

// The release wrote these links, names and games. Never change them: players have such values.
const REGIONS =
  "1/eJyNzzEKgEAMRNG7_Hp6azWuhwgptxVEvL8gqxYRtPjNvGocBHLWvdZlQ5085E6PXhsIPTqm_qshJkRpzUlLUmti93r1oRHnr4gDCaAwWg/";
const HASH = "l5x8vd-89tjkn";
const SEED = "generated/queens/6/easy/7";
const [QUEENS, OTHER_QUEENS] = [
  "1/eJyLViosTU3NK9Y3009NLK7UN1fSUVLSiYaKKumY6UTH6uSV5uTE6kRHG-gYxsbqRMfGAgDN-RCd/",
  "1/eJyLViosTU3NK9Y3009NLK7UN1fSUVLSiYaKKumY6UTH6uSV5uTE6kRHG-gYxcbqRMfGAgDOABCe/",
].map((packed) => `#/${SEED}/${packed}`);
const FROZEN_GAMES = {
  "promising.game.v1.generated/queens/6/easy/7":
    '{"version":1,"changed":1798693369237,"title":"Queens","address":"#/generated/queens/6/easy/7/1/eJyLViosTU3NK9Y3009NLK7UN1fSUVLSiYaKKumY6UTH6uSV5uTE6kRHG-gYxsbqRMfGAgDN-RCd/","start":{"puzzle":{"kind":"queens","size":6,"blocked":[],"regions":null},"given":[{"cell":[0,1]}],"moves":[]},"underway":true,"steps":[[[[],[]],[[],[]]],[[[],[{"cell":[1,3]}]],[[],[]]]],"at":1}',
  "promising.game.v1.generated/queens/6/easy/7/1gjggkl-1918ecv":
    '{"version":1,"changed":1798693369245,"title":"Queens","address":"#/generated/queens/6/easy/7/1/eJyLViosTU3NK9Y3009NLK7UN1fSUVLSiYaKKumY6UTH6uSV5uTE6kRHG-gYxcbqRMfGAgDOABCe/","start":{"puzzle":{"kind":"queens","size":6,"blocked":[],"regions":null},"given":[{"cell":[0,2]}],"moves":[]},"underway":true,"steps":[[[[],[]],[[],[]]],[[[],[{"cell":[1,5]}]],[[],[]]]],"at":1}',
};

async function pageWithOwn(store = fakeStorage().tab()) {
  const page = pageOn(store);
  page.own.save("x", (await decodeLink(REGIONS)) as PuzzleFile);
  return page;
}

test.each([
  {
    address: "#/play/queens-4",
    save: "play/queens-4",
    scope: "catalog",
    time: "queens-4",
    mark: "queens-4",
  },
  {
    address: "#/path/regions/only/2",
    save: "play/path/regions/only/2",
    scope: "generated",
    time: "path/regions/only/2",
    mark: "path/regions/only/2",
  },
  {
    address: `#/daily/regions/${TODAY}`,
    save: `daily/${TODAY}/regions`,
    scope: "daily",
    holdsPuzzle: true,
  },
  {
    address: `#/endless/regions/easy/${REGIONS}`,
    save: `endless/${HASH}`,
    scope: "generated",
    time: `endless/regions/easy/${HASH}`,
    holdsPuzzle: true,
  },
  {
    address: QUEENS,
    save: SEED,
    scope: "generated",
    time: "generated/7wqavl-o8qjwh",
    holdsPuzzle: true,
  },
  { address: `#/link/${REGIONS}`, save: "link/inadyg-1hrkayw", scope: "catalog" },
  { address: `#/picture/${REGIONS}`, save: `picture/${HASH}`, scope: "picture" },
  { address: "#/own/x", save: `own/x/${HASH}`, scope: "catalog", mark: `own/${HASH}` },
])("a win of $save is stored as the release stored it", async (row) => {
  const { address, save, scope, time, mark, holdsPuzzle = false } = row;
  const { play, store, saves, times, progress, dailyResults } = await pageWithOwn();
  const { mode, game, playOn, leave } = await play(address);
  playOn(2);
  leave();
  const seconds = 2 * game.moves.value.length;
  expect(mode.settingsScope).toBe(scope);
  expect([store.names(GAME), store.names(VISITS)]).toEqual([[save], [save]]);
  expect(saves.of(save)).toMatchObject({ address, underway: false });
  expect(saves.of(save)?.start).toEqual(holdsPuzzle ? mode.start : undefined);
  expect(store.names(TIME).map((name) => [name, times.of(name).best])).toEqual(
    time ? [[time, seconds]] : [],
  );
  expect([...progress.solved.value]).toEqual(mark ? [mark] : []);
  const attempt = { seconds, hints: 0, checked: false, solved: true, offered: 5 };
  expect(dailyResults.attempts.value).toEqual(
    scope === "daily" ? { [`${TODAY}/regions`]: attempt } : {},
  );
  expect((await play(address)).game.solved.value).toBe(true);
});

test("a link that lost its last slash has the same game", async () => {
  const { saveName } = await pageOn().modeAt(`#/link/${REGIONS.slice(0, -1)}`);
  expect(saveName).toBe("link/inadyg-1hrkayw");
});

test.each([
  [QUEENS, [1, 3]],
  [`#/${SEED}`, [1, 3]],
  [OTHER_QUEENS, [1, 5]],
])("of two puzzles from one seed, each finds its saved game: %#", async (address, cell) => {
  const { play, store } = pageOn(fakeStorage(FROZEN_GAMES).tab());
  const { game, place } = await play(address);
  expect(game.moves.value).toEqual([{ cell }]);
  place(5, 4);
  expect(store.keys(GAME.key)).toEqual(Object.keys(FROZEN_GAMES));
});

test("a second puzzle from one seed gets a game of its own", async () => {
  const [first] = Object.entries(FROZEN_GAMES);
  const { play } = pageOn(fakeStorage(Object.fromEntries([first])).tab());
  (await play(OTHER_QUEENS)).place(5, 4);
  const games = [await play(QUEENS), await play(OTHER_QUEENS)];
  expect(games.map(({ game }) => game.moves.value)).toEqual([
    [{ cell: [1, 3] }],
    [{ cell: [5, 4] }],
  ]);
});

test.each(["#/play/queens-4", `#/link/${REGIONS}`, "#/own/x"])(
  "%s leads on to a card that is not solved",
  async (address) => {
    const { play, progress } = await pageWithOwn();
    const { goOn } = await play(address);
    const next = goOn();
    expect(next).toMatch(/^#\/play\//);
    progress.markSolved(next.replace("#/play/", ""));
    expect(goOn()).not.toBe(next);
  },
);

test("a level leads on to the next, and the last one to the chapters", async () => {
  const { play, progress } = pageOn();
  const { playOn, goOn } = await play("#/path/regions/only/2");
  playOn(1);
  expect(goOn()).toBe("#/path/regions/only/3");
  for (const stop of stopsOf("regions")) progress.markSolved(idOf(stop));
  expect(goOn()).toBe("#/path/regions");
});

test("only a chapter's first level has a tutorial", async () => {
  const { play } = pageOn();
  const rounds = [await play("#/path/regions/only/1"), await play("#/path/regions/only/2")];
  expect(rounds.map((round) => !!round.mode.remarks?.(round).tutorial)).toEqual([true, false]);
});

test.each([
  ["#/endless/regions", "#/endless/regions/easy/5/"],
  [QUEENS, "#/generated/queens/6/easy/"],
])("one new puzzle follows another, though none is played: %#", async (start, kind) => {
  const { play } = pageOn();
  const first = await play(start);
  const second = await play(first.goOn());
  const third = await play(second.goOn());
  expect(new Set([first, second, third].map(({ mode }) => mode.saveName)).size).toBe(3);
  expect(third.mode.address.slice(0, kind.length)).toBe(kind);
});

test("a daily shows its result soon after the first win, which stands", async () => {
  const { play, dailyResults } = pageOn();
  const { game, panel, playOn, noteAnswer, leave } = await play("#/daily/regions");
  playOn(1);
  const won = dailyResults.attempts.value;
  expect(panel.value).toBeNull();
  wait(2);
  expect(panel.value).not.toBeNull();
  game.restart();
  noteAnswer();
  playOn(5);
  leave();
  const again = await play("#/daily/regions");
  wait(2);
  expect([dailyResults.attempts.value, again.panel.value]).toEqual([won, null]);
  again.goOn();
  expect(again.panel.value).not.toBeNull();
});

test("an own puzzle opens afresh when another tab edits it, and keeps its moves", async () => {
  const { tab, deliver } = fakeStorage();
  const [one, other] = [await pageWithOwn(tab()), pageOn(tab())];
  (await one.play("#/own/x")).place(0, 0);
  const before = visit.value;
  deliver();
  expect(visit.value).toBe(before);
  const file = other.own.draft("x") as PuzzleFile;
  const puzzle = { ...file.position.puzzle, blocked: [[2, 2]] };
  other.own.save("x", { ...file, position: { ...file.position, puzzle } });
  deliver();
  expect(visit.value).not.toBe(before);
  const { game } = await one.play("#/own/x");
  expect([game.puzzle, game.moves.value]).toEqual([puzzle, [{ cell: [0, 0] }]]);
});

test.each([
  ["#/daily/regions", `#/daily/regions/${TODAY}`],
  ["#/play/calendar", "#/play/calendar-01-04"],
])("once it is begun, %s gains its date and lasts through midnight", async (address, dated) => {
  const { game } = await pageOn().play(address);
  expect(location.hash).toBe(address);
  game.play({ add: game.rules.sample(game.puzzle, []).slice(0, 1) });
  const before = visit.value;
  setTime("2027-01-05T00:00");
  expect(location.hash).toBe(dated);
  expect(visit.value).toBe(before);
});

test.each([
  ["#/daily/regions", "daily/2027-01-05/regions"],
  ["#/play/calendar", "play/calendar-01-05"],
])(
  "at midnight an untouched %s gives way, and the clock waits for the player",
  async (address, save) => {
    const { play } = pageOn();
    const { leave } = await play(address);
    const before = visit.value;
    setTime("2027-01-05T00:00");
    expect(visit.value).not.toBe(before);
    leave();
    const { mode } = await play(visit.value.address);
    wait(100);
    send("pointermove");
    wait(2);
    expect([mode.saveName, mode.scorecard?.seconds()]).toEqual([save, 2]);
  },
);

test.each([
  ["00:10", 1],
  ["09:00", 0],
])("a daily that is left over and won at %s makes a streak of %i", async (time, streak) => {
  const { play, dailyResults } = pageOn();
  const round = await play("#/daily/regions");
  wait(1);
  round.place(0, 0);
  setTime(`2027-01-05T${time}`);
  round.game.undo();
  round.playOn(1);
  expect(dailyResults.streak({ name: "regions", day: "2027-01-05" })).toBe(streak);
});
