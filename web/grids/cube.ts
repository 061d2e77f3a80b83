import type { Figure, Grid } from "./grid";
import type { Vector, View } from "./space";
import { plus, project } from "./space";
import { square } from "./square";

const AXES: Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** The three faces that are in view, lit from the top left. */
function figure(view: View, size: number): Figure {
  const patches = AXES.map((axis, at) => {
    const side = project(axis, view).nearness < 0 ? -1 : 1;
    const middle = plus([0, 0, 0], axis, side / 2);
    const [u, v] = [AXES[(at + 1) % 3], AXES[(at + 2) % 3]];
    const corners = [-1, 1, 1, -1].map((across, corner) =>
      project(plus(plus(middle, u, across / 2), v, corner < 2 ? -side / 2 : side / 2), view).at.map(
        (value) => (value * size).toFixed(3),
      ),
    );
    const [x, y] = project(middle, view).at;
    return { path: `M${corners.join("L")}Z`, light: -0.08 - 0.22 * x - 0.42 * y };
  });
  return { outline: patches.map(({ path }) => path).join(""), patches };
}

export const cube: Grid = {
  ...square,
  dimensions: 3,
  body: { place: ([layer, row, column]) => [column, row, layer], figure },
  rotations: [([a, b, c]) => [a, c, -b], ([a, b, c]) => [b, -a, c]],
  mirror: ([a, b, c]) => [a, b, -c],
  frames: { board: [3, 3, 3], piece: [3, 4, 4] },
};
