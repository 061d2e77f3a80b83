import { expect, test } from "vitest";
import { findPuzzle } from "../../catalog/catalog";
import { rectangle } from "../../core/cells";
import { range } from "../../core/lists";
import type { Cell, TilesPuzzle } from "../../generated/messages";
import { booted } from "../../solver/worker.test-helper";
import { FlatHand } from "../../table/flatHand";
import { familyOf } from "..";
import { gameOf } from "../puzzles.test-helper";
import { Painter } from "./painter";
import { anyMoves, randomStart, seeded, tapIn, toy } from "./tapping.test-helper";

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
  let time = 0;
  const painter = new Painter(game, hand, () => time);
  /** The first tap comes after this wait. */
  function tap(cells: Cell[], wait = 300) {
    for (const [at, cell] of cells.entries()) {
      time += at === 0 ? wait : 300;
      painter.press(cell);
    }
  }
  function stroke(cells: Cell[]) {
    painter.startStroke(cells[0]);
    for (const cell of cells) painter.strokeOver(cell);
    painter.endStroke();
  }
  return {
    game,
    hand,
    painter,
    stroke,
    tap,
    placed: () => game.moves.value.map(({ piece }) => piece),
  };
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
  const { hand, stroke, placed } = start("rotate", [2, 3, 4]);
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

const cellsAt = (places: string) => places.split(" ").map((place) => [...place].map(Number));
// On the rainbow tray, these taps also spell P and C, or C and U.
const [S, J] = [cellsAt("00 10 11 21"), cellsAt("20 30 40 41")];

function tapped(wait: number) {
  const table = play(toy("twelve-more-pieces"));
  table.tap(S);
  table.tap(J, wait);
  const state = () => [table.placed().sort().join(""), table.game.refusal.value];
  return { ...table, state };
}

test("a pause tells where a piece ends, and the other reading stays on offer", async () => {
  const { solver, worker } = await booted();
  const { painter, state } = tapped(1200);
  painter.consult(solver);
  expect([state(), worker.requests]).toEqual([["JS", "paint_likely"], []]);
  painter.readOtherwise();
  expect(state()).toEqual(["CP", "paint_which"]);
});

test("with no pause and no solver, the player is asked until they press Done", () => {
  const { painter, state } = tapped(300);
  expect([state(), painter.doubted.value.length]).toEqual([["CP", "paint_which"], 2]);
  painter.readOtherwise();
  expect(state()).toEqual(["JS", "paint_which"]);
  painter.clear();
  expect([state(), painter.rivals.value]).toEqual([["JS", null], null]);
});

test.each([
  ["dead_end promising dead_end", "JS", "paint_likely"],
  ["promising dead_end dead_end", "CP", "paint_likely"],
  ["dead_end promising promising", "JS", "paint_which"],
  ["dead_end dead_end dead_end", "CP", "paint_which"],
  ["dead_end promising unknown", "CP", "paint_which"],
])("the verdicts %s on the three readings give %s", async (verdicts, pieces, message) => {
  const { solver, worker } = await booted();
  const { painter, state } = tapped(300);
  painter.consult(solver);
  for (const verdict of verdicts.split(" ")) worker.finish("status", { verdict });
  expect([state(), worker.requests]).toEqual([[pieces, message], []]);
});

test("a late verdict leaves the pieces that the player has accepted", async () => {
  const { solver, worker } = await booted();
  const { painter, state } = tapped(300);
  painter.consult(solver);
  painter.clear();
  const accepted = state();
  for (const verdict of ["dead_end", "promising", "dead_end"]) worker.finish("status", { verdict });
  expect(state()).toEqual(accepted);
});

test.each(["rubOut", "undo"])("the question comes back when a stray tap goes, by %s", (way) => {
  const { game, painter, tap, state } = tapped(300);
  painter.follow();
  tap([[0, 9]]);
  expect(state()[1]).toBe("paint_more");
  if (way === "undo") game.undo();
  else painter.rubOut();
  expect(state()[1]).toBe("paint_which");
});

test.each([
  ["twelve-more-pieces", true],
  ["twelve-more-pieces", false],
  ["seven-blockers", true],
  ["seven-blockers", false],
])("on %s, no start is misread in silence (pauses: %s)", (id, pauses) => {
  const [puzzle, random] = [toy(id), seeded(11)];
  const moves = anyMoves(puzzle);
  for (const _ of range(15)) {
    const start = randomStart(puzzle, moves, random);
    const { game, painter, isRight } = tapIn(puzzle, start, pauses, random);
    if (!isRight()) expect(["paint_which", "paint_likely"]).toContain(game.refusal.value);
    for (const _ of painter.rivals.value?.readings ?? []) if (!isRight()) painter.readOtherwise();
    expect(isRight()).toBe(true);
  }
});

test("paint after Try does not grow an inked piece", () => {
  const { game, tap } = start();
  const [first, second, third] = rectangle(1, 3);
  tap([first, second]);
  game.beginTrial();
  tap([third]);
  expect([game.moves.value.map(({ piece }) => piece), game.paint.value]).toEqual([["I2"], [third]]);
});
