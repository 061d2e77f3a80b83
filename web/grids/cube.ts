import type { Figure, Grid } from "./grid";
import type { Point, Vector, View } from "./points";
import { project } from "./points";
import { square } from "./square";

const AXES: Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const edges = (view: View) => AXES.map((axis) => project(axis, view));

/** The three faces that are in view, lit from the top left. */
function figure(view: View): Figure {
  const halves = edges(view).map(({ at, nearness }) => at.map((v) => v / (nearness < 0 ? -2 : 2)));
  const patches = halves.map((middle, at) => {
    const [u, v] = [halves[(at + 1) % 3], halves[(at + 2) % 3]];
    const corners = [-1, 1, 1, -1].map((across, corner) =>
      middle.map((value, axis) => value + across * u[axis] + (corner < 2 ? -1 : 1) * v[axis]),
    );
    return { path: `M${corners.join("L")}Z`, light: -0.05 - 0.26 * middle[0] - 0.46 * middle[1] };
  });
  return { outline: patches.map(({ path }) => path).join(""), patches };
}

/** The outline is a hexagon, with two sides along each edge. */
function covers(view: View, point: Point): boolean {
  const seen = edges(view).map(({ at }) => at);
  return seen.every(([x, y]) => {
    const across = (other: Point) => Math.abs(x * other[1] - y * other[0]);
    return 2 * across(point) <= seen.reduce((sum, edge) => sum + across(edge), 0);
  });
}

export const cube: Grid = {
  ...square,
  dimensions: 3,
  body: {
    place: ([layer, row, column]) => [column, row, layer],
    reach: 0.8,
    firstView: { turn: 0.28, tilt: 0.46 },
    figure,
    covers,
  },
  rotations: [([a, b, c]) => [a, c, -b], ([a, b, c]) => [b, -a, c]],
  mirror: ([a, b, c]) => [a, b, -c],
  frames: { board: [3, 3, 3], piece: [3, 4, 4] },
};
