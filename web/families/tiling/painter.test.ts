import { expect, test } from "vitest";
import { findPuzzle } from "../../catalog/catalog";
import { rectangle } from "../../core/cells";
import type { Cell, TilesPuzzle } from "../../generated/messages";
import { FlatHand } from "../../table/flatHand";
import { familyOf } from "..";
import { gameOf } from "../puzzles.test-helper";
import { Painter } from "./painter";

function start(turns: TilesPuzzle["turns"] = "rotate", lengths = [2, 3]) {
  const pieces = lengths.map((length) => ({
    name: `I${length}`,
    cells: rectangle(1, length),
    copies: 1,
  }));
  const board = rectangle(3, 3);
  const puzzle: TilesPuzzle = {
    kind: "tiles",
    grid: "square",
    turns,
    gaps: true,
    spares: false,
    board,
    pieces,
  };
  return play(puzzle);
}

function play(puzzle: TilesPuzzle) {
  const game = gameOf(puzzle, []);
  const hand = new FlatHand(game, familyOf(puzzle).pieces(puzzle));
  const painter = new Painter(game, hand);
  function stroke(cells: Cell[]) {
    painter.startStroke(cells[0]);
    for (const cell of cells) painter.strokeOver(cell);
    painter.endStroke();
  }
  return { game, hand, painter, stroke, placed: () => game.moves.value.map(({ piece }) => piece) };
}

const dayCell = (day: number) => [2 + Math.floor((day - 1) / 7), (day - 1) % 7];

test("paint that spells a piece is that piece, and may grow into a larger one", () => {
  const { game, painter, placed } = start();
  for (const cell of rectangle(2, 1)) painter.press(cell);
  expect([game.refusal.value, placed(), painter.cells.value]).toEqual(["paint_on", ["I2"], []]);
  painter.press([2, 0]);
  expect([game.refusal.value, placed(), painter.cells.value]).toEqual([null, ["I3"], []]);
  game.undo();
  expect(placed()).toEqual(["I2"]);
});

test("a cell that made a piece grow by mistake is rubbed out by a second press", () => {
  const { painter, placed } = start();
  for (const cell of rectangle(3, 1)) painter.press(cell);
  expect([painter.takesPress([0, 0]), painter.takesPress([2, 0])]).toEqual([false, true]);
  painter.press([2, 0]);
  expect([placed(), painter.cells.value]).toEqual([["I2"], []]);
});

test("pressing on after a piece makes the next one, even through a cell that would enlarge it", () => {
  const { painter, placed } = play(findPuzzle("calendar-03-14").puzzle);
  for (const day of [16, 17, 23, 24, 25]) painter.press(dayCell(day));
  expect(placed()).toEqual(["P"]);
  painter.press(dayCell(18));
  expect(placed()).toEqual(["O"]);
  for (const day of [19, 20, 21, 28]) painter.press(dayCell(day));
  expect([placed(), painter.cells.value]).toEqual([["P", "L"], []]);
});

test("several pieces can be pressed in, cell by cell, without a pause", () => {
  const { puzzle } = findPuzzle("calendar-03-14");
  const { game, painter } = play(puzzle);
  const moves = familyOf(puzzle).rules.sample(puzzle, []);
  for (const cell of moves.flatMap(({ cells }) => cells)) painter.press(cell);
  expect(game.moves.value).toEqual(moves);
});

test("Put back takes the piece that was painted last", () => {
  const { hand, stroke, placed } = start();
  stroke(rectangle(3, 1));
  stroke([
    [0, 2],
    [1, 2],
  ]);
  hand.putBack();
  expect(placed()).toEqual(["I3"]);
});

test("a stroke beside a piece starts the next piece", () => {
  const { game, stroke, placed } = start();
  stroke(rectangle(2, 1));
  stroke([
    [0, 1],
    [1, 1],
  ]);
  expect([game.refusal.value, placed()]).toEqual(["paint_more", ["I2"]]);
});

test("a stroke from the paint goes on to a larger piece", () => {
  const { stroke, placed } = start();
  stroke(rectangle(2, 1));
  stroke(rectangle(3, 1).slice(1));
  expect(placed()).toEqual(["I3"]);
});

test("undo takes the paint before any piece", () => {
  const { game, painter, stroke, placed } = start();
  stroke(rectangle(3, 1));
  painter.press([1, 1]);
  game.undo();
  expect([painter.cells.value, placed()]).toEqual([[], ["I3"]]);
});

test("a forbidden turn is no piece, and the next stroke starts afresh", () => {
  const { game, stroke, placed } = start("none");
  stroke(rectangle(3, 1));
  expect(game.refusal.value).toBe("no_such_piece");
  stroke(rectangle(1, 3));
  expect(placed()).toEqual(["I3"]);
});
