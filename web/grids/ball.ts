/** Stacked balls. Each lies in the hollow between four of the layer below. */

import { cube } from "./cube";
import type { Figure, Grid, Transform } from "./grid";
import { along } from "./grid";
import type { View } from "./space";

/** The balls are every other cell of a cubic grid that lies askew to their rows. */
const onBalls =
  (turn: Transform): Transform =>
  ([layer, row, column]) => {
    const [x, y, z] = turn([column + row + layer, column - row, layer]);
    return [z, (x - y - z) / 2, (x + y - z) / 2];
  };

const disc = (radius: number, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** The same from every side: crescents of shadow at the lower right, and a gleam opposite. */
function figure(_: View, size: number): Figure {
  const radius = size / 2;
  const tip = radius * Math.SQRT1_2;
  const crescent = (depth: number) => ({
    path: `M${tip} ${-tip}A${radius} ${radius} 0 0 1 ${-tip} ${tip}A${radius} ${radius * depth} -45 0 0 ${tip} ${-tip}Z`,
    light: -0.09,
  });
  const gleam = (share: number, light: number) => ({
    path: disc(radius * share, -radius * 0.28, -radius * 0.34),
    light,
  });
  return {
    outline: disc(radius),
    patches: [crescent(0.5), crescent(0.76), gleam(0.44, 0.16), gleam(0.17, 0.5)],
  };
}

export const ball: Grid = {
  ...cube,
  isRound: true,
  body: {
    place: ([layer, row, column]) => [column + layer / 2, row + layer / 2, layer * Math.SQRT1_2],
    figure,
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
