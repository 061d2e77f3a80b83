import { expect, test } from "vitest";
import { packHistory } from "../../core/history";
import { openNotes } from "../../core/notes";
import { carryOut, outcomeOf } from "../../core/outcome";
import type { PipsPuzzle } from "../../generated/messages";
import { deductionOf } from "../../solver/deduction.test-helper";
import { areSoundSteps, suits } from "../../storage/saves";
import { newGame } from "..";
import { noteLooks } from "./noteLooks";
import { CellNotes } from "./notes";

const puzzle: PipsPuzzle = {
  kind: "pips",
  regions: [[..."AA#"], [..."###"]],
  rules: { A: "9" },
  dominoes: [
    [3, 3],
    [4, 5],
    [0, 6],
  ],
};
const start = () => newGame({ puzzle, given: [], moves: [] });
const held = (column: number, ...numbers: number[]) => numbers.map((one) => [0, column, one]);
const cells = (...keys: string[]) => keys.map((key) => [...key].map(Number));
const move = { cells: cells("00", "01"), pips: [4, 5] };

test("numbers come and go one by one, and a link goes round the free neighbours", () => {
  const game = start();
  const notes = new CellNotes(game, [0, 1]);
  for (const number of [6, 3, 5, 6]) notes.toggle(number);
  expect(game.notes.value).toEqual([held(1, 3, 5)]);
  const links = [1, 2, 3, 4, 5].map(() => {
    notes.linkNext();
    return game.notes.value[1];
  });
  const [right, down, left] = [cells("01", "02"), cells("01", "11"), cells("00", "01")];
  expect(links).toEqual([right, down, left, undefined, right]);
  expect(game.notes.value.map(noteLooks.describe)).toEqual([
    "3 or 5 on row 1, column 2",
    "one domino on row 1, column 2; row 1, column 3",
  ]);
  notes.rubOut();
  expect(game.notes.value).toEqual([]);
});

test("a note hides under a domino, and comes back without it", () => {
  const game = start();
  game.setNotes([held(0, 4), cells("01", "02"), held(2, 0)]);
  game.play({ add: [move] });
  expect(openNotes(game.notes.value, game.placed.value)).toEqual([held(2, 0)]);
  game.play({ remove: [move] });
  expect(openNotes(game.notes.value, game.placed.value)).toHaveLength(3);
});

test("a hint's notes replace wider ones, and are one step to undo with its move", () => {
  const game = start();
  game.setNotes([held(2, 0, 3, 6)]);
  const steps = [
    { notes: [held(0, 4), held(2, 0, 6)] },
    { notes: [held(2, 6)] },
    { place: [move] },
  ];
  carryOut(game, outcomeOf(steps.map(deductionOf)));
  expect([game.moves.value, game.notes.value]).toEqual([[move], [held(2, 6)]]);
  game.undo();
  expect([game.moves.value, game.notes.value]).toEqual([[], [held(2, 0, 3, 6)]]);
});

test.each([
  [held(0, 0, 6), true],
  [cells("00", "10"), true],
  [held(0, 7), false],
  [held(3, 1), false],
  [[...held(0, 1), ...held(1, 1)], false],
  [[[0, 0], ...held(0, 1)], false],
  [cells("00", "11"), false],
  [cells("00"), false],
])("a save with the note %j opens: %s", (note, opens) => {
  const game = start();
  game.setNotes([note]);
  const save = JSON.parse(JSON.stringify(packHistory(game.history.value)));
  expect(areSoundSteps(save.steps) && suits(save, game)).toBe(opens);
});
