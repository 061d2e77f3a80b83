import { expect, test } from "vitest";
import { findPuzzle } from "../catalog/catalog";
import type { Challenge } from "../catalog/challenge";
import { Game } from "../core/game";
import type { Delta } from "../core/history";
import { familyOf } from "../families";
import type { Move } from "../generated/messages";
import { sinceLock } from "../panels/review/timeline";
import { fakeStorage } from "../storage/fakeStorage.test-helper";
import { SAVE_FORMAT, Saves } from "../storage/saves";

const challenge = findPuzzle("twelve-pieces") as Challenge;
const { rules } = familyOf(challenge.puzzle);
const [first, second, third] = rules.sample(challenge.puzzle, []);

function lockedGame(store = fakeStorage().tab()) {
  const { game, key } = opened(store);
  game.play({ add: [first] });
  game.play({ add: [second] });
  game.lock();
  return { game, saved: () => JSON.parse(store.get(key) as string) };
}

function opened(store: ConstructorParameters<typeof Saves>[0]) {
  const game = new Game(rules, challenge.puzzle, []);
  const autosave = new Saves(store).resume(challenge, game, { title: "", address: "#/" });
  autosave.follow();
  return { game, key: autosave.key };
}

test("locked moves are givens, which a restart and a take-back leave", () => {
  const { game } = lockedGame();
  const start = game.given;
  expect(game.canRestart.value).toBe(false);
  game.play({ add: [third], remove: [first] });
  expect(game.position.value).toMatchObject({ given: [first, second], moves: [third] });
  game.restart();
  expect(game.placed.value).toEqual([first, second]);
  expect(game.given).toBe(start);
});

test("a lock is undone, redone and opened like any step", () => {
  const { game } = lockedGame();
  game.undo();
  expect(game.position.value).toMatchObject({ given: [], moves: [first, second] });
  game.redo();
  game.play({ add: [third] });
  game.unlock();
  expect(game.position.value).toMatchObject({ given: [], moves: [first, second, third] });
  game.undo();
  expect(game.given).toEqual([first, second]);
});

test("pieces that clash can't be locked", () => {
  const game = new Game(rules, challenge.puzzle, []);
  game.play({ add: [first, { ...first }] });
  game.lock();
  expect(game.given).toEqual([]);
});

test("a lock is saved with the whole history", () => {
  const storage = fakeStorage();
  const { game, saved } = lockedGame(storage.tab());
  expect(saved().underway).toBe(true);
  game.play({ add: [third] });
  game.unlock();
  game.undo();
  const again = opened(storage.tab()).game;
  expect(again.history.value).toEqual(game.history.value);
  expect(again.position.value).toMatchObject({ given: [first, second], moves: [third] });
});

test("a release that knows no locks reads every piece as a move", () => {
  const { game, saved } = lockedGame();
  game.play({ add: [third] });
  const save = saved();
  const read = (save.steps as Delta[]).reduce<Move[]>(
    (moves, [[dropped, added]]) => [...moves.filter((_, at) => !dropped.includes(at)), ...added],
    [],
  );
  expect(read).toEqual([first, second, third]);
  expect(Object.keys(save).join()).toBe("version,changed,title,address,underway,steps,at");
  expect(SAVE_FORMAT.isSound(save) && save.version).toBe(1);
});

test("a review begins at the locked start", () => {
  const boards = [[], [first], [first, second, third], [first, second], [first, second, third]];
  const visits = boards.map((moves) => ({ moves, crosses: [], took: 1 }));
  expect(sinceLock(visits, [first, second]).map(({ moves }) => moves)).toEqual([[], [third]]);
});
