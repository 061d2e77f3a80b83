import type { Cell, GridName, Turns } from "../generated/messages";
import { inReadingOrder, modulo, range, shapeKey } from "./moves";

export type FlatGrid = Exclude<GridName, "cube">;
export type Point = [x: number, y: number];

/** Clockwise turns, then perhaps a left-right mirror. `turn` is unbounded so that it animates. */
export interface Pose {
  turn: number;
  flipped: boolean;
}

export const UPRIGHT: Pose = { turn: 0, flipped: false };
export const TRIANGLE_SIDE = 1.5;

type Transform = (cell: Cell) => Cell;

interface Lattice {
  turnsPerCircle: number;
  turn: Transform;
  mirror: Transform;
  centre: (cell: Cell) => Point;
}

const hex: Lattice = {
  turnsPerCircle: 6,
  turn: ([row, column]) => [row + column, -row],
  mirror: ([row, column]) => [row, -column - row],
  centre: ([row, column]) => [column + row / 2, (row * Math.sqrt(3)) / 2],
};

// The centres of triangles lie on a hexagonal lattice three times as fine.
function triangleToHex([row, column]: Cell): Cell {
  const offset = 1 + modulo(column, 2);
  return [3 * row + offset, 3 * Math.floor(column / 2) + offset];
}

function hexToTriangle([row, column]: Cell): Cell {
  return [Math.floor(row / 3), 2 * Math.floor(column / 3) + modulo(row, 3) - 1];
}

export const LATTICES: Record<FlatGrid, Lattice> = {
  square: {
    turnsPerCircle: 4,
    turn: ([row, column]) => [column, -row],
    mirror: ([row, column]) => [row, -column],
    centre: ([row, column]) => [column, row],
  },
  hex,
  triangle: {
    turnsPerCircle: 6,
    turn: (cell) => hexToTriangle(hex.turn(triangleToHex(cell))),
    mirror: (cell) => hexToTriangle(hex.mirror(triangleToHex(cell))),
    centre: (cell) => hex.centre(triangleToHex(cell).map((value) => (value * TRIANGLE_SIDE) / 3)),
  },
};

export function mean(points: Point[]): Point {
  const along = (axis: number) => points.reduce((sum, point) => sum + point[axis], 0);
  return [along(0) / points.length, along(1) / points.length];
}

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function centroid(grid: FlatGrid, cells: Cell[]): Point {
  return mean(cells.map(LATTICES[grid].centre));
}

/** Slides `cells` so that `from` lands on `to`; null where a triangle would point the wrong way. */
export function slide(grid: GridName, cells: Cell[], from: Cell, to: Cell): Cell[] | null {
  if (grid === "triangle" && modulo(to[1] - from[1], 2)) return null;
  return cells.map((cell) => cell.map((value, axis) => value + to[axis] - from[axis]));
}

/** The same for any two sets of cells that differ only by a slide. */
export function formKey(grid: GridName, cells: Cell[]): string {
  const [first] = inReadingOrder(cells);
  const origin = grid === "triangle" ? [first[0], first[1] - modulo(first[1], 2)] : first;
  return shapeKey(cells.map((cell) => cell.map((value, axis) => value - origin[axis])));
}

export function posed(grid: FlatGrid, cells: Cell[], pose: Pose): Cell[] {
  const { turn, mirror, turnsPerCircle } = LATTICES[grid];
  const turned = range(modulo(pose.turn, turnsPerCircle)).reduce((last) => last.map(turn), cells);
  return pose.flipped ? turned.map(mirror) : turned;
}

export function allowedPoses(grid: FlatGrid, turns: Turns): Pose[] {
  if (turns === "none") return [UPRIGHT];
  const sides = turns === "flip" ? [false, true] : [false];
  const circle = range(LATTICES[grid].turnsPerCircle);
  return sides.flatMap((flipped) => circle.map((turn) => ({ turn, flipped })));
}

const CUBE_TURNS: Transform[] = [([a, b, c]) => [a, c, -b], ([a, b, c]) => [b, -a, c]];
const CUBE_MIRROR: Transform = ([a, b, c]) => [a, b, -c];

/** Every form of a piece that the rule allows, each once. */
export function orientations(grid: GridName, cells: Cell[], turns: Turns): Cell[][] {
  const forms = new Map([[formKey(grid, cells), cells]]);
  const rotations = grid === "cube" ? CUBE_TURNS : [LATTICES[grid].turn];
  const mirror = grid === "cube" ? CUBE_MIRROR : LATTICES[grid].mirror;
  const steps = { none: [], rotate: rotations, flip: [...rotations, mirror] }[turns];
  // A map's iterator also visits what is added on the way.
  for (const form of forms.values()) {
    for (const next of steps.map((step) => form.map(step))) {
      const key = formKey(grid, next);
      if (!forms.has(key)) forms.set(key, next);
    }
  }
  return [...forms.values()];
}
