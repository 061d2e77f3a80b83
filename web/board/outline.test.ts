import { expect, test } from "vitest";
import { GRIDS } from "../grids";
import { outline } from "./outline";

test("a round cell's outline is a circle", () => {
  expect(
    outline({ ...GRIDS.square, isRound: true }, [[0, 0]], 0.1, 0.1).match(/A.*? 0 0 ./g),
  ).toEqual(Array(4).fill("A0.4 0.4 0 0 1"));
});
