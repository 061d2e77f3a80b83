import { expect, test } from "vitest";
import { allPuzzles } from "../../catalog/catalog";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { PutAway } from "../../storage/putAway";
import { findsTiles, isFound, seriesFound } from "./found";
import { matches } from "./search";

test.each([
  ["  wurfel SOMA ", "Somawürfel", true],
  ["6x10", "Pentominoes 6×10", true],
  ["펜ㅌ", "펜토미노", true],
  ["soma queens", "Soma cube", false],
  ["(", "Soma cube", false],
])("%j in %j: %s", (query, title, isMatch) => {
  expect(matches(query, [title])).toBe(isMatch);
});

test("a game that version 1 put away stays so until its next move", () => {
  const game = { key: "promising.game.v1.play/queens-4", changed: 5 };
  const frozen = '{"promising.game.v1.play/queens-4":5}';
  const putAway = new PutAway(fakeStorage({ "promising.put-away.v1": frozen }).tab());
  expect(putAway.among([game, { ...game, changed: 6 }])).toEqual([game]);
  putAway.set(game, false);
  expect(putAway.among([game])).toEqual([]);
});

const CALENDARS = [
  "calendar",
  "calendar-nine",
  "calendar-weekday",
  "calendar-with-t",
  "calendar-with-w",
];
const BEADS = ["twelve-pieces", "bead-triangle", "bead-pyramid"];
const RAINBOW = ["twelve-more-pieces", "rainbow-diagonal", "rainbow-pyramid"];

test.each([
  ["star battle", ["two-stars-9", "two-stars-10"], ["stars"]],
  ["LinkedIn", ["regions-6", "regions-9", "regions-18"], ["regions"]],
  ["daily", ["calendar"], ["regions", "stars", "tiles", "edges", "pips"]],
  [
    "3D",
    [
      "soma-cube",
      "soma-steps",
      "soma-bathtub",
      "six-blocks",
      "ball-tetrahedron",
      "bead-pyramid",
      "rainbow-pyramid",
      "twelve-cube",
      "thirteen-cube",
    ],
    [],
  ],
  ["kanoodle", BEADS, []],
  ["Lonpos 101", BEADS, []],
  ["bathtub SOMA", ["soma-bathtub"], []],
  ["Kanoodle®", BEADS, []],
  ["iq-puzzler", RAINBOW, []],
  ["iqpuzzler", RAINBOW, []],
  ["IQ Puzzler Pro", RAINBOW, []],
  ["SmartGames IQ Puzzler Pro", RAINBOW, []],
  ["smart games iq puzzler", RAINBOW, []],
  ["Educational Insights Kanoodle game", BEADS, []],
  ["Gigamic Katamino", ["pentomino-rows"], []],
  ["wooden calendar", CALENDARS, []],
  ["wood calendar puzzle", CALENDARS, []],
  ...[
    "iq fit",
    "IQ Twist",
    "IQ Stars",
    "IQ Six Pro",
    "Kanoodle Genius",
    "Kanoodle cross",
    "Genius Star",
  ].map((lacking) => [lacking, [], []]),
  ["Genius Square", ["seven-blockers"], []],
  ["A-Puzzle-A-Day", CALENDARS, []],
  ["DragonFjord", CALENDARS, []],
  ["Katamino", ["pentomino-rows"], []],
  ["Bedlam", ["thirteen-cube"], []],
  ["Tetris cube", ["twelve-cube"], []],
  ["Soma", ["soma-cube", "soma-steps", "soma-bathtub"], []],
  ["edges", ["number-edges", "heads-and-tails", "macmahon-squares", "framed-edges"], ["edges"]],
])("the search for %j", (query, cards, dailies) => {
  const found = allPuzzles().filter((entry) => isFound(entry, query));
  expect(found.map(({ card }) => card).sort()).toEqual(cards.toSorted());
  expect(seriesFound(query).daily).toEqual(dailies);
});

test("the search finds number dominoes by their published name", () => {
  const found = allPuzzles().filter((entry) => isFound(entry, "pips"));
  expect(new Set(found.map(({ puzzle }) => puzzle.kind))).toEqual(new Set(["pips"]));
});

test("the search for picture tiles leads to entering them", () => {
  expect(["Scramble Squares", "picture tiles", " ", "soma"].map(findsTiles)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
