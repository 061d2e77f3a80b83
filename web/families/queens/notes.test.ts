import { expect, test } from "vitest";
import { shapeKey } from "../../core/cells";
import { isPencilled } from "../../core/notes";
import type { Cell } from "../../generated/messages";
import { queensGame } from "../../solver/worker.test-helper";
import { NoteHand } from "./notes";

const squares = (text: string): Cell[] => text.split(" ").map((at) => at.split(",").map(Number));

function start(...queens: Cell[]) {
  const game = queensGame(6, ...queens);
  const hand = new NoteHand(game, (cell) => !game.moveAt(cell));
  function sweep(path: string) {
    for (const cell of squares(path)) hand.sweep(cell);
    hand.endSweep();
  }
  return { game, hand, sweep, shown: () => hand.open.value.map(shapeKey) };
}

test.each([
  ["0,0 0,1 0,0 0,1 1,1", "0,0 0,1 1,1"],
  ["0,0 1,1", "0,0 0,1 1,0 1,1"],
  ["3,1 3,2 3,3 3,4", "3,1 3,2"],
])("a sweep over %s is one step, and one note in one piece", (path, note) => {
  const { game, sweep, shown } = start([3, 3]);
  sweep(path);
  sweep(path);
  expect(shown()).toEqual([note]);
  game.undo();
  expect(shown()).toEqual([]);
});

test("a sweep by key may overlap a note, and never rubs one out", () => {
  const { hand, shown } = start([2, 1]);
  for (const path of ["0,0 0,1", "0,1 1,1", "1,1 2,1"]) {
    for (const cell of squares(path)) hand.sweep(cell);
    hand.endKeySweep();
  }
  expect([shown(), hand.swept.value]).toEqual([["0,0 0,1", "0,1 1,1"], []]);
});

test("the notes of a trial are pencilled until it is kept", () => {
  const { game, sweep } = start();
  const pencilled = () => game.notes.value.map((note) => isPencilled(game, note));
  sweep("0,0 0,1");
  game.beginTrial();
  sweep("2,0 2,1");
  expect(pencilled()).toEqual([false, true]);
  game.keepTrial();
  expect(pencilled()).toEqual([false, false]);
});

test("a note goes once it is met, and is back when the queen goes", () => {
  const { game, sweep, shown } = start();
  sweep("0,0 0,1");
  game.play({ add: [{ cell: [0, 1] }] });
  expect(shown()).toEqual([]);
  game.undo();
  expect(shown()).toEqual(["0,0 0,1"]);
});

test("presses side by side make one note, and a press or a wobble on it rubs it out", () => {
  const { hand, sweep, shown } = start();
  for (const cell of squares("0,0 0,1 4,4")) hand.press(cell);
  hand.letGo();
  hand.press([4, 5]);
  expect(shown()).toEqual(["0,0 0,1", "4,4", "4,5"]);
  hand.press([0, 1]);
  sweep("4,4");
  expect(shown()).toEqual(["4,5"]);
});
