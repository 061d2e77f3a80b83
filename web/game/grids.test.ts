import { expect, test } from "vitest";
import type { GridName, Turns } from "../generated/messages";
import { LATTICES, orientations } from "./grids";
import { rectangle } from "./moves";

const cells = (list: string) => list.split(" ").map((cell) => [...cell].map(Number));

test.each<[GridName, string, Turns, number]>([
  ["square", "00 01 02 10", "flip", 8],
  ["square", "00 01 02 10", "rotate", 4],
  ["square", "00 01 02 10", "none", 1],
  ["hex", "00 01 02 12", "flip", 12],
  ["triangle", "00", "flip", 2],
  ["triangle", "01 02 03 10 11 12", "flip", 1],
  ["cube", "000 001 002 010", "rotate", 24],
])("%s piece %s under %s has %i forms", (grid, piece, turns, count) => {
  expect(orientations(grid, cells(piece), turns)).toHaveLength(count);
});

// The tray turns a drawing on the screen, and must agree with the cells that are then placed.
test.each(Object.entries(LATTICES))("%s cells turn and mirror as drawn", (_, lattice) => {
  const angle = (2 * Math.PI) / lattice.turnsPerCircle;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const near = (point: number[]) => point.map((value) => expect.closeTo(value));
  for (const cell of rectangle(5, 5).map(([row, column]) => [row - 2, column - 2])) {
    const [x, y] = lattice.centre(cell);
    expect(lattice.centre(lattice.turn(cell))).toEqual(
      near([x * cos - y * sin, x * sin + y * cos]),
    );
    expect(lattice.centre(lattice.mirror(cell))).toEqual(near([-x, y]));
  }
});
