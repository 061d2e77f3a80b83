import { wcagContrast } from "culori";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { colourName, isDark } from "../../board/colourNames";
import { softColour } from "../../board/palette";
import type { Draft } from "../../desk/draft";
import type { QueenMove, QueensPuzzle } from "../../generated/messages";
import { regionColours } from "./colours";
import { painted, withRegions, withSize } from "./desk/edits";
import { squares } from "./squares";

const PUZZLE: QueensPuzzle = {
  kind: "queens",
  size: 3,
  blocked: [],
  regions: ["AAA", "BBB", "BBC"].map((row) => [...row]),
  colours: { A: "#ffc992", B: "#14245a", C: "#3366dd" },
};

test("a region shows its own colour, if it has one", () => {
  const regions = [["constructor", "B"]];
  const puzzle = { ...PUZZLE, regions, colours: { B: "#14245a" } };
  expect(regionColours(puzzle)).toEqual(["#14245a", softColour(1)]);
});

test("hints call a region by the colour that it shows, unless another has that name too", () => {
  expect(["A", "B"].map((name) => squares.region(PUZZLE, name))).toEqual([
    { colour: "#ffc992", called: "orange" },
    { colour: "#14245a", called: null },
  ]);
});

test.each(
  Object.entries({
    "#ffffff": "white",
    "#dfdfdf": "grey",
    "#101418": "black",
    "#b9b29e": "beige",
    "#e0f0ff": "lightBlue",
    "#ffd0d0": "pink",
    "#808000": "olive",
    "#5a3a1a": "brown",
    "#800000": "red",
    "#5a1a50": "purple",
    "#0b4020": "green",
  }),
)("%s is called %s", (colour, name) => expect(colourName(colour)).toBe(name));

test("on any colour, the chosen ink is legible", () => {
  const legible = fc.property(fc.nat(0xffffff), (value) => {
    const colour = `#${value.toString(16).padStart(6, "0")}`;
    const [ink, least] = isDark(colour) ? ["#fff", 3.4] : ["#23222b", 4.5];
    expect(wcagContrast(colour, ink)).toBeGreaterThan(least);
  });
  fc.assert(legible, { seed: 1, numRuns: 1000 });
});

test("edits keep the colours, but not those of regions that vanish", () => {
  const draft: Draft<QueensPuzzle, QueenMove> = {
    ...{ title: "", about: "", given: [], moves: [], frame: [3, 3] },
    puzzle: PUZZLE,
  };
  const paint = (cell: number[]) => painted(draft, { paints: "region", name: "A" }, cell, true);
  const { C: _, ...two } = PUZZLE.colours ?? {};
  expect(paint([1, 1]).puzzle.colours).toEqual(PUZZLE.colours);
  expect(paint([2, 2]).puzzle.colours).toEqual(two);
  expect(withSize(draft, 2).puzzle.colours).toEqual(two);
  expect(withRegions(draft, false).puzzle).not.toHaveProperty("colours");
});
