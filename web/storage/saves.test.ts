import fc from "fast-check";
import { expect, test } from "vitest";
import { findPuzzle } from "../catalog/catalog";
import { digest } from "../core/digest";
import { MOST_STORED_STEPS } from "../core/history";
import { blank, gameOf } from "../families/puzzles.test-helper";
import { readBackup } from "./backup";
import { backupOf, fakeStorage } from "./fakeStorage.test-helper";
import { OwnPuzzles } from "./ownPuzzles";
import { Progress } from "./progress";
import { Saves } from "./saves";
import type { Store } from "./store";
import { ASIDE_PREFIX } from "./store";
import { listUnderway, peekSave } from "./underway";
import { VisitLog } from "./visits";

fc.configureGlobal({ seed: 1 });

// As version 1 wrote them. Never change these: players have such values and files.
const KEY = "promising.game.v1.play/queens-4";
const FROZEN =
  '{"version":1,"changed":1798240000000,"title":"4 queens","address":"#/play/queens-4","underway":true,"steps":[[[[],[]],[[],[]]],[[[],[{"cell":[0,1]}]],[[],[]]],[[[],[]],[[],[[3,3]]]],[[[0],[{"cell":[0,2]}]],[[],[]]]],"at":2}';
const FROZEN_MADE = {
  "promising.game.v1.generated/queens/6/easy/7":
    '{"version":1,"changed":1,"title":"Queens","address":"#/generated/queens/6/easy/7","start":{"puzzle":{"kind":"queens","size":6,"blocked":[],"regions":null},"given":[{"cell":[0,1]}],"moves":[]},"underway":false,"steps":[[[[],[]],[[],[]]]],"at":0}',
};
const FROZEN_BACKUP = `{"format":"promising-backup","version":1,"entries":{"${KEY}":${JSON.stringify(FROZEN)},"promising.solved.v1":"[\\"nauck\\"]"}}`;

function open(store: Store, id = "queens-4") {
  const { puzzle, given } = findPuzzle(id);
  const game = gameOf(puzzle, given);
  new Saves(store)
    .resume(game, { saveName: `play/${id}`, title: id, address: `#/play/${id}` })
    .follow();
  const place = (...cell: number[]) => game.play({ add: [{ cell }] });
  return { game, place, shown: () => game.moves.value.map(Object.values).join(" ") };
}

test("a version 1 game comes back with its crosses and its history", () => {
  const store = fakeStorage({ [KEY]: FROZEN, ...FROZEN_MADE }).tab();
  const { game, shown } = open(store);
  expect([shown(), game.crosses.value]).toEqual(["0,1", [[3, 3]]]);
  game.redo();
  expect(shown()).toBe("0,2");
  const made = new Saves(store).of("generated/queens/6/easy/7")?.start;
  expect(made?.given).toEqual([{ cell: [0, 1] }]);
  expect(digest("1/eJw")).toBe("135e6rr-112b5v");
});

// As version 2 wrote them: a note, Try, a queen that takes the note's place, and Discard.
const TRIAL_STEPS =
  '"version":2,"changed":5,"steps":[[[[],[]],[[],[]],{"notes":[[],[[[0,0],[0,1]]]]}],[[[],[]],[[],[]],{"trial":[[[],[]],[[],[]]]}],[[[],[{"cell":[0,0]}]],[[],[[3,3]]],{"notes":[[0],[]]}],[[[0],[]],[[0],[]],{"notes":[[],[[[0,0],[0,1]]]],"trial":null}]]';
const FROZEN_TRIAL = `{${TRIAL_STEPS},"title":"","address":"#/play/queens-4","underway":true,"at":2}`;
const FROZEN_LOG = `{${TRIAL_STEPS},"took":[null,1,2,3],"since":0,"by":{"3":"redo"}}`;

test("a version 2 game comes back with its notes, its trial and its log", () => {
  const logged = { "promising.visits.v1.play/queens-4": FROZEN_LOG };
  const store = fakeStorage({ [KEY]: FROZEN_TRIAL, ...logged }).tab();
  const { game } = open(store);
  expect(game.pencilled.value).toEqual({ moves: [{ cell: [0, 0] }], crosses: [[3, 3]] });
  expect(JSON.stringify(game.inked.value.notes)).toBe("[[[0,0],[0,1]]]");
  game.redo();
  expect([game.isTrying.value, game.notes.value.length]).toEqual([false, 1]);
  const visits = new VisitLog(store, "play/queens-4", game, () => 0).visits();
  expect(visits.map(({ trial, by }) => by ?? !!trial)).toEqual([false, true, true, "redo"]);
});

test("any history comes back as it was", () => {
  const cell = fc.array(fc.nat(3), { minLength: 2, maxLength: 2 });
  const action = fc.tuple(fc.nat(10), cell);
  fc.assert(
    fc.property(fc.array(action, { maxLength: 40 }), (actions) => {
      const { tab } = fakeStorage();
      const { game, place } = open(tab());
      for (const [kind, at] of actions) {
        [
          () => place(...at),
          () =>
            game.play({ remove: game.moves.value.slice(at[0], at[0] + 1), add: [{ cell: at }] }),
          () => game.setCrosses([at, ...game.crosses.value.slice(1)]),
          () => game.setCrosses([...game.crosses.value, at], game.canUndo.value),
          () => game.undo(),
          () => game.redo(),
          () => game.restart(),
          () => game.setNotes([...game.notes.value.slice(at[0]), [at]]),
          () => game.beginTrial(),
          () => game.keepTrial(),
          () => game.discardTrial(),
        ][kind]();
      }
      expect(open(tab()).game.history.value).toEqual(game.history.value);
    }),
  );
});

test("a very long history keeps its latest steps", () => {
  const { tab } = fakeStorage();
  const { game, place } = open(tab());
  const snapshots = Array.from({ length: MOST_STORED_STEPS + 9 }, () => ({
    moves: [],
    crosses: [],
  }));
  game.show({ snapshots, at: snapshots.length - 1 });
  place(0, 1);
  const again = open(tab());
  expect([again.shown(), again.game.history.value.snapshots.length]).toEqual([
    "0,1",
    MOST_STORED_STEPS,
  ]);
});

test("a tab that missed another's move keeps it, one undo away", () => {
  const { tab, deliver } = fakeStorage();
  const [one, other] = [open(tab()), open(tab())];
  one.place(0, 1);
  other.place(3, 3);
  deliver();
  expect([one.shown(), other.shown()]).toEqual(["3,3", "3,3"]);
  one.game.undo();
  expect(one.shown()).toBe("0,1");
});

test.each([
  FROZEN.slice(0, 90),
  FROZEN_TRIAL.replace('"trial":[[[],[]]', '"trial":[[[],[{"piece":"L","cells":[[0,2]]}]]'),
  FROZEN_TRIAL.replace("[[[0,0],[0,1]]]", "[[]]"),
  FROZEN.replace('"version":1', '"version":3'),
  FROZEN.replace('"at":2', '"at":4'),
  FROZEN.replace('{"cell":[0,2]}', '{"piece":"L","cells":[[0,2]]}'),
  FROZEN.replace("#/play", "javascript:#/"),
])("the save %s is set aside", (value) => {
  const store = fakeStorage({ [KEY]: value }).tab();
  const { place, shown } = open(store);
  place(1, 1);
  expect([shown(), store.keys(ASIDE_PREFIX).map((key) => store.get(key))]).toEqual([
    "1,1",
    [value],
  ]);
});

test("what full storage refused is saved once there is room", () => {
  const { tab, storage } = fakeStorage();
  const store = tab();
  storage.isFull = true;
  open(store).place(0, 1);
  storage.isFull = false;
  open(store, "queens-5").place(0, 0);
  expect([open(tab()).shown(), store.unsaved.value.size]).toEqual(["0,1", 0]);
});

const mangled = (text: string) =>
  fc
    .tuple(
      fc.nat(text.length),
      fc.nat(6),
      fc.constantFrom("", "-1", "[", "]", "1e99", "null", '"', ",0", "[0]"),
    )
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));

test("a mangled save is played or set aside", () => {
  fc.assert(
    fc.property(mangled(FROZEN), (value) => {
      const store = fakeStorage({ [KEY]: value }).tab();
      for (const listed of listUnderway(store, () => true)) peekSave(store, listed);
      const { game } = open(store);
      expect(store.keys().map((key) => store.get(key))).toEqual([value]);
      for (const step of ["redo", "redo", "undo", "undo", "undo"] as const) {
        game[step]();
        expect(game.solved.value).toBe(false);
      }
    }),
    { numRuns: 1500 },
  );
});

test("a mangled backup is brought in or refused, and costs nothing that is there", async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(mangled(FROZEN_BACKUP), fc.json()), async (text) => {
      const store = fakeStorage({ [KEY]: FROZEN, "promising.solved.v1": '["a"]' }).tab();
      expect([null, "foreign", "newer"]).toContain(await readBackup(store, text));
      expect(new Progress(store).solved.value).toContain("a");
      expect(store.get(KEY)).toContain('{"cell":[0,1]}');
    }),
    { numRuns: 1000 },
  );
});

test("a version 1 backup adds to what is there, and does so once", async () => {
  const store = fakeStorage({ "promising.solved.v1": '["a"]' }).tab();
  open(store).place(2, 2);
  expect(await readBackup(store, FROZEN_BACKUP)).toBeNull();
  const once = await backupOf(store);
  await readBackup(store, FROZEN_BACKUP);
  expect(await backupOf(store)).toBe(once);
  expect([...new Progress(store).solved.value]).toEqual(["a", "nauck"]);
  const boards = open(store).game.history.value.snapshots.map(({ moves }) => JSON.stringify(moves));
  expect(boards).toEqual(expect.arrayContaining(['[{"cell":[2,2]}]', '[{"cell":[0,1]}]']));
});

test("a backup holds what full storage refused, and both forms of an edited puzzle", async () => {
  const full = fakeStorage();
  full.storage.isFull = true;
  const [from, to] = [full.tab(), fakeStorage().tab()];
  open(from).place(0, 1);
  new OwnPuzzles(from).save("x", blank("queens"));
  new OwnPuzzles(to).save("x", blank("edges"));
  await readBackup(to, await backupOf(from));
  await to.recall("play/queens-4");
  expect([open(to).shown(), new OwnPuzzles(to).all().length]).toEqual(["0,1", 2]);
});
