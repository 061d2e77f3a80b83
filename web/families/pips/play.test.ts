import { expect, test } from "vitest";
import { findPuzzle } from "../../catalog/catalog";
import { range } from "../../core/lists";
import type { DominoMove, PipsPuzzle, PuzzleFile } from "../../generated/messages";
import { describeReason, labelled } from "../../parts/cellNames";
import { decodeLink, encodeLink } from "../../storage/links";
import { gameOf } from "../puzzles.test-helper";
import { regionColours } from "./colours";
import { PIP_REACH, pipsFor } from "./Domino";
import { DominoHand } from "./hand";
import { piecesOf } from "./pieces";
import { regionsOf } from "./regions";
import { partsOf, tagPlace } from "./tagPlaces";
import { words } from "./words";

const SMALL = findPuzzle("number-dominoes").puzzle as PipsPuzzle;

const board = (rows: string, rules = {}): PipsPuzzle => ({
  kind: "pips",
  regions: rows.split(" ").map((row) => [...row]),
  rules,
  dominoes: [
    [5, 2],
    [3, 3],
  ],
});

/** Both halves in reading order, each as its row, its column and its number: "002 015". */
function domino(written: string): DominoMove {
  const halves = written.split(" ").map((half) => [...half].map(Number));
  return { cells: halves.map((half) => half.slice(0, 2)), pips: halves.map((half) => half[2]) };
}

function table(rows: string, moves: string[] = [], given: string[] = []) {
  const puzzle = board(rows);
  const game = gameOf(puzzle, given.map(domino));
  game.setUp({ moves: moves.map(domino) });
  const shown = () =>
    (game.moves.value as DominoMove[])
      .map(({ cells, pips }) => cells.map((cell, at) => cell.join("") + pips[at]).join(" "))
      .join(", ");
  return { game, hand: new DominoHand(game, piecesOf(puzzle)), shown };
}

test.each([
  ["### ### ###", "112 125", [1, 1], ["112 215", "105 112", "015 112", "112 125"]],
  ["### ### ###", "102 115", [1, 1], ["012 115", "115 122", "115 212", "102 115"]],
  ["## ##", "002 015", [0, 0], ["002 105", "005 012", "002 015"]],
  ["##", "002 015", [0, 1], ["005 012", "002 015"]],
  ["## ##", "003 013", [0, 0], ["003 103", "003 013"]],
])("on %s, %s turns about %j", (rows, move, cell, ways) => {
  const { hand, shown } = table(rows, [move]);
  const turned = ways.map(() => {
    hand.turnAt(cell);
    return shown();
  });
  expect(turned).toEqual(ways);
});

test("a double with no room to turn stays, and says so", () => {
  const { game, hand, shown } = table("### ##.", ["003 013"], ["102 115"]);
  hand.turnAt([0, 0]);
  expect([shown(), game.refusal.value]).toEqual(["003 013", "no_other_way"]);
});

test("a domino that is pointed with turns about its held half, and one in the tray does not", () => {
  const { hand } = table("### ### ###");
  const aims = () =>
    range(4).map(() => {
      hand.turn();
      return hand.placeOver([1, 1]);
    });
  hand.take("2-5");
  expect(aims()).toEqual(["112 215", "115 122", "115 212", "112 125"].map(domino));
  hand.aim.value = [1, 1];
  expect(aims()).toEqual(["112 215", "105 112", "015 112", "112 125"].map(domino));
});

test("a dragged domino turns about the pointer, and then about the same half", () => {
  const { game, hand, shown } = table("### ### ###", ["102 115"]);
  hand.lift(game.moves.value[0], [1, 1]);
  const pose = hand.poseOf("2-5");
  hand.turn();
  expect(hand.gripNow([-20, 3], pose)).toEqual([-3, -20]);
  hand.drop(hand.placeNear([1, 0.5]));
  hand.turn();
  expect(shown()).toBe("115 122");
});

test("a press turns a domino that fits no other way, and never lays it on another", () => {
  const { game, hand, shown } = table("### #..", ["013 023"]);
  hand.take("2-5");
  hand.press([0, 1]);
  expect(game.refusal.value).toBe("taken");
  hand.press([0, 0]);
  expect(shown()).toBe("013 023, 002 105");
});

test("a drop sends the player's domino back to the tray, and leaves a given one", () => {
  const [own, given] = [table("###", ["003 013"]), table("###", [], ["003 013"])];
  for (const { hand } of [own, given]) {
    hand.take("2-5");
    hand.drop(hand.placeNear([1.5, 0]));
  }
  expect([own.shown(), given.shown()]).toEqual(["012 025", ""]);
});

test.each(range(13))("%i has as many pips, apart from each other and from the tags", (number) => {
  const { points, radius } = pipsFor(number);
  expect(points).toHaveLength(number);
  for (const [x, y] of points) {
    expect(Math.max(Math.abs(x), Math.abs(y)) + radius).toBeLessThan(PIP_REACH + 1e-9);
    expect(points.filter(([a, b]) => Math.hypot(a - x, b - y) < 2.2 * radius)).toHaveLength(1);
  }
});

test("each part of a region has a line to itself for its tag, and neighbours differ in colour", () => {
  const names = [..."ABCDEFGHIJ"];
  const puzzle = board("ABCD EFGH IJJA", Object.fromEntries(names.map((name) => [name, "1"])));
  const parts = regionsOf(puzzle).flatMap(({ cells }) => partsOf(cells));
  const lines = parts.map((part) => tagPlace(puzzle, part));
  expect(new Set(lines.map(({ cell, side }) => `${cell[0] + side / 2} ${cell[1]}`)).size).toBe(11);
  const colours = regionColours(puzzle);
  expect(new Set([..."EFIJ"].map((name) => colours.get(name))).size).toBe(4);
});

test.each([
  [[], [1, 0], "region B, sum 4, 2 cells to fill"],
  [["013 114"], [1, 0], "region B, sum 4, total 4, 1 cell to fill"],
  [["013 114", "100 202"], [1, 0], "region B, sum 4, met, total 4"],
  [["013 025"], [0, 1], "region A, all the same, broken, holds 3 and 5"],
  [[], [2, 1], "no rule"],
])("after %j, the name of %j tells of its region", (moves, cell, said) => {
  expect(words.region?.(SMALL, cell, moves.map(domino))).toBe(said);
});

test("sentences name a rule, since the board shows no region's letter", () => {
  const game = gameOf(SMALL);
  game.play({ add: [domino("105 116")] });
  expect(describeReason(SMALL, game.clashes.value[0])).toBe("The marked region must add up to 4.");
  const named = (puzzle: PipsPuzzle) => labelled(puzzle, { kind: "region", name: "C" }).label;
  expect([named(SMALL), named(board("AC", { A: "4", C: "4" }))]).toEqual([
    "the “≠” region",
    "the “4” region at row 1, column 2",
  ]);
});

const fileOf = (puzzle: PipsPuzzle, moves = [domino("005 012")]): PuzzleFile => ({
  title: "Two",
  about: "",
  position: { puzzle, given: [domino("103 113")], moves },
});

const reopened = async (file: PuzzleFile) => decodeLink((await encodeLink(file)) as string);

// People have this link. If it stops opening, mend the code and leave the sample alone.
test("a link of version 5 opens", async () => {
  const file = fileOf(board("AB. #B.", { A: ">4", B: "!=" }));
  expect(
    await decodeLink(
      "5/eJyLVgopz1fSUVLSiVYqyCwoBtLRSo5AAScg1lOKBQorI3ixOtVASSslOxOwmJWSoq1SLVCHqY4RUKWxjnEsUEl0tKGOgY4hEIIFgHwDHQOwCEgZkB8bCwBg9huI/",
    ),
  ).toEqual(file);
});

test("a link keeps regions of any name", async () => {
  const regions = [
    ["constructor", "🟥"],
    ["#", "__proto__"],
  ];
  const rules = JSON.parse('{"constructor": "=", "🟥": "<2", "__proto__": "12"}');
  const file = fileOf({ ...board(""), regions, rules });
  expect(JSON.stringify(await reopened(file))).toBe(JSON.stringify(file));
});

test.each([
  ["a region with no rule", fileOf(board("AB ##", { A: "1" }))],
  ["a rule with no region", fileOf(board("A# ##", { A: "1", "#": "2" }))],
  ["an unknown rule", fileOf(board("A# ##", { A: "<=2" }))],
  ["rows of two lengths", fileOf(board("## #"))],
  ["halves out of order", fileOf(board("## ##"), [domino("012 005")])],
])("a link with %s is refused", async (_, file) => {
  expect(await reopened(file)).toBe("foreign");
});
