import { expect, test } from "vitest";
import { findPuzzle } from "../catalog/catalog";
import { Game } from "../core/game";
import { familyOf } from "../families";
import { QueenHand } from "../families/queens/hand";
import { rules } from "../families/queens/rules";
import type { Move, Puzzle, QueensPuzzle } from "../generated/messages";
import { landing } from "./finished";

const regions = ["AABB", "AABB", "CCDD", "CCDD"].map((row) => [...row]);
const QUEENS: QueensPuzzle = { kind: "queens", size: 4, blocked: [], regions };

const landed = (puzzle: Puzzle, before: Move[], move: Move) =>
  landing(familyOf(puzzle).rules, puzzle, before, [...before, move]);

test("a queen finishes its row, column and region, even where it loses the game", () => {
  for (const cell of [
    [0, 0],
    [0, 1],
  ])
    expect(landed(QUEENS, [], { cell })?.finished).toHaveLength(8);
});

test("a clash finishes nothing, and taking a move back is no landing", () => {
  const first = { cell: [0, 0] };
  expect(landed(QUEENS, [first], { cell: [1, 1] })).toMatchObject({ clashes: true, finished: [] });
  expect(landing(rules, QUEENS, [first], [])).toBeNull();
});

test("a row of stars is finished by its second", () => {
  const stars = { ...QUEENS, stars: 2 };
  expect(landed(stars, [], { cell: [0, 0] })?.finished).toEqual([]);
  const row = [0, 1, 2, 3].map((column) => [0, column]);
  expect(landed(stars, [{ cell: [0, 0] }], { cell: [0, 2] })?.finished).toEqual(row);
});

test("a row of pieces is finished when it is full", () => {
  const puzzle = findPuzzle("mutilated-chessboard")?.puzzle as Puzzle;
  const piece = puzzle.kind === "tiles" ? puzzle.pieces[0].name : "";
  const [last, ...others] = [0, 2, 4, 6].map((at) => ({
    piece,
    cells: [
      [3, at],
      [3, at + 1],
    ],
  }));
  expect(landed(puzzle, others.slice(1), last)?.finished).toEqual([]);
  expect(landed(puzzle, others, last)?.finished).toHaveLength(8);
});

test("automatic crosses come and go with their queen, and leave the player's own", () => {
  const game = new Game(rules, QUEENS, []);
  const hand = new QueenHand(game, true);
  hand.press([0, 3]);
  hand.toggleQueen([0, 0]);
  expect(hand.implied.value).toHaveLength(7);
  hand.press([3, 0]);
  expect(game.moves.value).toHaveLength(2);
  game.undo();
  game.undo();
  expect([hand.implied.value, game.crosses.value]).toEqual([[], [[0, 3]]]);
});
