/** Sliding, turning and comparing sets of cells, on any grid. */

import { inReadingOrder, shapeKey } from "../core/cells";
import { modulo, range } from "../core/lists";
import type { Cell, Turns } from "../generated/messages";
import type { Grid, Transform } from "./grid";
import { phaseOf } from "./grid";

/** Clockwise turns, then perhaps a left-right mirror. `turn` is unbounded so that it animates. */
export interface Pose {
  turn: number;
  flipped: boolean;
}

export const UPRIGHT: Pose = { turn: 0, flipped: false };

/** Slides `cells` so that `from` lands on `to`; null if those two don't look alike. */
export function slide(grid: Grid, cells: Cell[], from: Cell, to: Cell): Cell[] | null {
  if (phaseOf(grid, from) !== phaseOf(grid, to)) return null;
  return cells.map((cell) => cell.map((value, axis) => value + to[axis] - from[axis]));
}

/** The slide that takes these cells as far to the top left as the grid allows. */
export function toCorner(grid: Grid, cells: Cell[]): Transform {
  const corner = cells[0].map((_, axis) => Math.min(...cells.map((cell) => cell[axis])));
  corner[1] -= phaseOf(grid, corner);
  return (cell) => cell.map((value, axis) => value - corner[axis]);
}

export const cornered = (grid: Grid, cells: Cell[]): Cell[] => cells.map(toCorner(grid, cells));

/** The same for any two sets of cells that differ only by a slide. */
export const formKey = (grid: Grid, cells: Cell[]): string =>
  shapeKey(cells.map(toCorner(grid, inReadingOrder(cells).slice(0, 1))));

export function posed(grid: Grid, cells: Cell[], pose: Pose): Cell[] {
  const turns = range(modulo(pose.turn, grid.turnsPerCircle));
  const turned = turns.reduce((last) => last.map(grid.rotations[0]), cells);
  return pose.flipped ? turned.map(grid.mirror) : turned;
}

export function allowedPoses(grid: Grid, turns: Turns): Pose[] {
  if (turns === "none") return [UPRIGHT];
  const sides = turns === "flip" ? [false, true] : [false];
  return sides.flatMap((flipped) => range(grid.turnsPerCircle).map((turn) => ({ turn, flipped })));
}

function findOrientations(grid: Grid, cells: Cell[], turns: Turns): Cell[][] {
  const forms = new Map([[formKey(grid, cells), cells]]);
  const steps = { none: [], rotate: grid.rotations, flip: [...grid.rotations, grid.mirror] }[turns];
  // A map's iterator also visits what is added on the way.
  for (const form of forms.values()) {
    for (const next of steps.map((step) => form.map(step))) {
      const key = formKey(grid, next);
      if (!forms.has(key)) forms.set(key, next);
    }
  }
  return [...forms.values()];
}

// Every move checks the shapes of all the placed pieces, and a solid one has up to 24 forms.
const known = new WeakMap<Cell[], { grid: Grid; turns: Turns; forms: Cell[][] }>();

/** Every form of a piece that the rule allows, each once. */
export function orientations(grid: Grid, cells: Cell[], turns: Turns): readonly Cell[][] {
  const last = known.get(cells);
  if (last?.grid === grid && last.turns === turns) return last.forms;
  const forms = findOrientations(grid, cells, turns);
  known.set(cells, { grid, turns, forms });
  return forms;
}
