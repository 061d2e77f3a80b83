import { expect, test } from "vitest";
import { range } from "../../core/lists";
import type { QueensPuzzle } from "../../generated/messages";
import { squares } from "./squares";

function namesOn(size: number) {
  const letters = range(size).map((at) => String.fromCharCode(65 + at));
  const puzzle: QueensPuzzle = {
    kind: "queens",
    size,
    blocked: [],
    regions: letters.map(() => letters),
  };
  return letters.map((letter) => squares.region(puzzle, letter).called ?? letter).join(" ");
}

test("regions go by their colours, and by letters where two colours have one name", () => {
  expect(namesOn(12)).toBe(
    "yellow blue red teal purple lightGreen pink grey orange lightBlue brown green",
  );
  expect(namesOn(14)).toBe(
    "A B red teal purple lightGreen pink grey orange lightBlue brown green M N",
  );
});
