import { expect, test } from "vitest";
import { findPuzzle } from "../catalog/catalog";
import { Game } from "../core/game";
import { familyOf } from "../families";
import { sinceLock } from "../panels/review/timeline";
import { fakeStorage } from "../storage/fakeStorage.test-helper";
import { Saves } from "../storage/saves";

const { puzzle } = findPuzzle("twelve-pieces");
const { rules } = familyOf(puzzle);
const [first, second, third] = rules.sample(puzzle, []);

function lockedGame(store = fakeStorage().tab()) {
  const game = opened(store);
  game.play({ add: [first] });
  game.play({ add: [second] });
  game.lock();
  return { game, saved: () => new Saves(store).of("toy") };
}

function opened(store: ConstructorParameters<typeof Saves>[0]) {
  const game = new Game(rules, puzzle, []);
  new Saves(store).resume(game, { saveName: "toy", title: "", address: "#/" }).follow();
  return game;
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
  const game = new Game(rules, puzzle, []);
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
  const again = opened(storage.tab());
  expect(again.history.value).toEqual(game.history.value);
  expect(again.position.value).toMatchObject({ given: [first, second], moves: [third] });
});

test("a lock is stored as the release stored it", () => {
  const { saved } = lockedGame();
  expect(saved().steps.at(-1)).toEqual([
    [[1_000_002], []],
    [[], []],
  ]);
});

test("a review begins at the locked start", () => {
  const boards = [[], [first], [first, second, third], [first, second], [first, second, third]];
  const visits = boards.map((moves) => ({ moves, crosses: [], took: 1 }));
  expect(sinceLock(visits, [first, second]).map(({ moves }) => moves)).toEqual([[], [third]]);
});
