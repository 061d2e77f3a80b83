/** Stacked balls. Each lies in the hollow between four of the layer below. */

import { cube } from "./cube";
import type { Figure, Grid, Transform } from "./grid";
import { along } from "./grid";

/** The balls are every other cell of a cubic grid that lies askew to their rows. */
const onBalls =
  (turn: Transform): Transform =>
  ([layer, row, column]) => {
    const [x, y, z] = turn([column + row + layer, column - row, layer]);
    return [z, (x - y - z) / 2, (x + y - z) / 2];
  };

const disc = (radius: number, x = 0, y = 0) =>
  `M${x - radius} ${y}a.1 .1 0 0 0 ${2 * radius} 0a.1 .1 0 0 0 ${-2 * radius} 0`;

const crescent = (waist: number) =>
  `M.353-.353A.5 .5 0 0 1-.353 .353A.5 ${waist} -45 0 0 .353-.353`;

/** The same from every side: shadow at the lower right, and a gleam opposite. */
const FIGURE: Figure = {
  outline: disc(0.5),
  patches: [
    { path: crescent(0.25), light: -0.09 },
    { path: crescent(0.39), light: -0.1 },
    { path: disc(0.23, -0.12, -0.15), light: 0.16 },
    { path: disc(0.1, -0.16, -0.2), light: 0.45 },
  ],
};

export const ball: Grid = {
  ...cube,
  isRound: true,
  body: {
    place: ([layer, row, column]) => [column + layer / 2, row + layer / 2, layer * Math.SQRT1_2],
    reach: 0.55,
    firstView: { turn: 0.58, tilt: 0.46 },
    figure: () => FIGURE,
    covers: (_, point) => Math.hypot(...point) <= 0.5,
  },
  neighbours(cell) {
    const [layer, row, column] = cell;
    const touching = (up: number) =>
      [0, up].flatMap((back) => [0, up].map((left) => [layer + up, row - back, column - left]));
    return [...along(cell, 1), ...along(cell, 2), ...touching(-1), ...touching(1)];
  },
  rotations: cube.rotations.map(onBalls),
  mirror: onBalls(cube.mirror),
  frames: { board: [4, 4, 4], piece: [3, 4, 4] },
};
