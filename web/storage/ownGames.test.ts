import { expect, test } from "vitest";
import { digest } from "../core/digest";
import { newGame } from "../families";
import type { PuzzleFile } from "../generated/messages";
import { ownLabel, startOf } from "../parts/fileStart";
import { keep } from "../parts/keep";
import { readBackup } from "./backup";
import { backupOf, fakeStorage } from "./fakeStorage.test-helper";
import { hashOf, ownMark } from "./identity";
import { adoptOldGames } from "./oldGames";
import { OwnPuzzles } from "./ownPuzzles";
import { Progress } from "./progress";
import { askToPersist } from "./safekeeping";
import { GAME, Saves } from "./saves";
import { Settings } from "./settings";
import type { Store } from "./store";
import { listUnderway } from "./underway";

// The first release left these after one move and then a new title. Never change them.
const ID = "1nb49ut1j5qfq";
const FROZEN = {
  "promising.game.v1.own/1nb49ut1j5qfq/1yofq2k-1d5cg9y":
    '{"version":1,"changed":1798288377229,"title":"Tiles","address":"#/own/1nb49ut1j5qfq","underway":true,"steps":[[[[],[]],[[],[]]],[[[],[{"piece":"I","cells":[[0,0],[0,1],[0,2]]}]],[[],[]]]],"at":1}',
  "promising.own.v1.1nb49ut1j5qfq":
    '{"changed":1798288377567,"file":{"title":"Mine","about":"","position":{"puzzle":{"kind":"tiles","grid":"square","turns":"flip","gaps":false,"spares":false,"board":[[0,0],[0,1],[0,2],[1,0],[1,1],[1,2]],"pieces":[{"name":"I","copies":1,"cells":[[0,0],[0,1],[0,2]]},{"name":"V","copies":1,"cells":[[0,0],[0,1],[1,1]]}]},"given":[],"moves":[]}}}',
};
const [OLD_KEY, OLD_GAME] = Object.entries(FROZEN).find(([key]) => key.startsWith(GAME.key));

const fileIn = (store: Store, id = ID) => new OwnPuzzles(store).find(id) as PuzzleFile;

function open(store: Store, id = ID) {
  const file = fileIn(store, id);
  const game = newGame(startOf(file));
  new Saves(store).resume(game, ownLabel(id, file)).follow();
  return game;
}

function upgraded(entries: Record<string, string> = FROZEN) {
  const store = fakeStorage(entries).tab();
  adoptOldGames(store);
  return store;
}

test("a game that a new title orphaned comes back, under a name that never changes", () => {
  const store = upgraded();
  expect(open(store).moves.value).toHaveLength(1);
  expect(store.keys(GAME.key)).toEqual([`${GAME.key}own/${ID}/czntuh-h7loal`]);
});

test("a game begun after the loss is shown, and the lost one is in its history", () => {
  const { puzzle, given } = fileIn(fakeStorage(FROZEN).tab()).position;
  const later = {
    ...JSON.parse(OLD_GAME.replace("[[0,0],[0,1],[0,2]]", "[[1,0],[1,1],[1,2]]")),
    changed: 2e12,
  };
  const key = `${GAME.key}own/${ID}/${digest(JSON.stringify([puzzle, given]))}`;
  const game = open(upgraded({ ...FROZEN, [key]: JSON.stringify(later) }));
  expect(game.moves.value[0].cells[0]).toEqual([1, 0]);
  game.undo();
  expect(game.moves.value[0].cells[0]).toEqual([0, 0]);
});

test("an old game stays where it is while storage is full", () => {
  const { storage, tab, values } = fakeStorage(FROZEN);
  storage.isFull = true;
  const store = tab();
  adoptOldGames(store);
  expect([open(store).moves.value.length, values.get(OLD_KEY)]).toEqual([1, OLD_GAME]);
});

test("an old win gets its mark", () => {
  const puzzle = { kind: "queens", size: 1, blocked: [], regions: null };
  const file = { title: "", about: "", position: { puzzle, given: [], moves: [] } };
  const steps = [
    [
      [[], [{ cell: [0, 0] }]],
      [[], []],
    ],
  ];
  const store = upgraded({
    "promising.own.v1.q": JSON.stringify({ changed: 1, file }),
    [`${GAME.key}own/q/${digest(JSON.stringify([puzzle, []]))}`]: JSON.stringify({
      ...JSON.parse(OLD_GAME),
      steps,
      at: 0,
    }),
  });
  expect([...new Progress(store).solved.value]).toEqual([ownMark(file.position)]);
});

test("the order of cells and pieces makes no other game, but another cell does", () => {
  const { puzzle, given } = fileIn(upgraded()).position;
  const hashWith = (changes: object) => hashOf({ puzzle: { ...puzzle, ...changes }, given });
  const reordered = { board: puzzle.board.toReversed(), pieces: puzzle.pieces.toReversed() };
  expect(hashWith(reordered)).toBe(hashWith({}));
  expect(hashWith({ board: puzzle.board.slice(1) })).not.toBe(hashWith({}));
});

test.each([
  ["this release", () => backupOf(upgraded())],
  ["the first release", () => backupOf(fakeStorage(FROZEN).tab())],
])("a backup from %s gives a retitled puzzle's copy its game, once", async (_, write) => {
  const store = upgraded();
  const own = new OwnPuzzles(store);
  own.save(ID, { ...own.draft(ID), title: "Other" });
  await readBackup(store, await write());
  await readBackup(store, await write());
  const ids = own.all().map(({ id }) => id);
  expect(ids.map((id) => open(store, id).moves.value.length)).toEqual([1, 1]);
  const addresses = listUnderway(store, () => true).map(({ address }) => address);
  expect(addresses.sort()).toEqual(ids.map((id) => `#/own/${id}`).sort());
});

test("keeping a puzzle again makes no twin, and brings the later moves", async () => {
  const store = fakeStorage().tab();
  const keepers = { own: new OwnPuzzles(store), saves: new Saves(store), store };
  const puzzle = { kind: "queens", size: 4, blocked: [], regions: null };
  const withQueens = (...cells: number[][]) => ({
    title: "Four",
    about: "",
    position: { puzzle, given: [], moves: cells.map((cell) => ({ cell })) },
  });
  const files = [withQueens([0, 1]), withQueens([0, 2], [1, 0]), withQueens()];
  const ids = new Set<string>();
  for (const file of files) ids.add(await keep(file, keepers));
  expect(ids.size).toBe(1);
  const game = open(store, [...ids][0]);
  expect(game.moves.value).toEqual(files[1].position.moves);
  game.undo();
  expect(game.moves.value).toEqual(files[0].position.moves);
});

test("bringing a puzzle back gives its latest form, and overwrites no later one", () => {
  const own = new OwnPuzzles(upgraded());
  const retitle = (title: string, file = own.draft(ID)) => own.save(ID, { ...file, title });
  retitle("Second");
  const removed = own.remove(ID);
  own.restore(removed);
  expect(own.draft(ID).title).toBe("Second");
  own.remove(ID);
  retitle("Third", removed.file);
  own.restore(removed);
  expect(own.draft(ID).title).toBe("Third");
});

test("persistent storage is asked for once, at the first piece of work", () => {
  const store = fakeStorage(FROZEN).tab();
  let asked = 0;
  askToPersist(store, { persist: async () => ++asked > 0 });
  new Settings(store).set("timer", false);
  expect(asked).toBe(0);
  const own = new OwnPuzzles(store);
  own.add(fileIn(store));
  own.add(fileIn(store));
  expect(asked).toBe(1);
});
