import { expect, test } from "vitest";
import { cellSet, rectangle } from "../core/cells";
import type { GridName, Turns } from "../generated/messages";
import { GRIDS } from ".";
import { bodyOf, isSolid } from "./grid";
import { orientations } from "./shapes";

const cells = (list: string) => list.split(" ").map((cell) => [...cell].map(Number));

test.each<[GridName, string, Turns, number]>([
  ["square", "00 01 02 10", "flip", 8],
  ["square", "00 01 02 10", "rotate", 4],
  ["square", "00 01 02 10", "none", 1],
  ["hex", "00 01 02 12", "flip", 12],
  ["triangle", "00", "flip", 2],
  ["triangle", "01 02 03 10 11 12", "flip", 1],
  ["cube", "000 001 002 010", "rotate", 24],
  ["ball", "000 001", "rotate", 6],
  ["ball", "000 001 010 011", "rotate", 3],
  ["ball", "000 001 002 010", "rotate", 24],
])("%s piece %s under %s has %i forms", (grid, piece, turns, count) => {
  expect(orientations(GRIDS[grid], cells(piece), turns)).toHaveLength(count);
});

// The tray turns a drawing on the screen, and must agree with the cells that are then placed.
test.each(Object.entries(GRIDS).filter(([, grid]) => !isSolid(grid)))(
  "%s cells turn and mirror as drawn",
  (_, grid) => {
    const angle = (2 * Math.PI) / grid.turnsPerCircle;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const near = (point: number[]) => point.map((value) => expect.closeTo(value));
    for (const cell of rectangle(5, 5).map(([row, column]) => [row - 2, column - 2])) {
      const [x, y] = grid.centre(cell);
      expect(grid.centre(grid.rotations[0](cell))).toEqual(
        near([x * cos - y * sin, x * sin + y * cos]),
      );
      expect(grid.centre(grid.mirror(cell))).toEqual(near([-x, y]));
    }
  },
);

test.each([
  ["cube", 6],
  ["ball", 12],
] as const)("a %s touches its %i neighbours in space, however it is turned", (name, count) => {
  const grid = GRIDS[name];
  const { place } = bodyOf(grid);
  const gap = (a: number[], b: number[]) =>
    Math.hypot(...place(a).map((value, axis) => value - place(b)[axis]));
  const box = [0, 1, 2].flatMap((layer) => rectangle(3, 3).map((cell) => [layer, ...cell]));
  const middle = [1, 1, 1];
  const touching = box.filter((cell) => Math.abs(gap(cell, middle) - 1) < 1e-9);
  expect(touching).toHaveLength(count);
  expect(cellSet(grid.neighbours(middle))).toEqual(cellSet(touching));
  for (const turn of [...grid.rotations, grid.mirror]) {
    for (const cell of box) {
      expect(turn(cell).every(Number.isInteger)).toBe(true);
      expect(gap(turn(cell), turn(middle))).toBeCloseTo(gap(cell, middle));
    }
  }
});
