/** Round cells, as SVG paths. */

import { polygonPath } from "../../board/outline";
import type { Cell } from "../../generated/messages";
import { type Geometry, radiusOf } from "../../grids/grid";
import { distance, type Point } from "../../grids/points";

const NECK = 0.42;

/** A disc on each cell. Its `size`, and its `shift` to the top left, are shares of that radius. */
export function discs(geometry: Geometry, cells: Cell[], size: number, shift = 0): string {
  return cells
    .map((cell) => {
      const radius = radiusOf(geometry, cell);
      const [x, y] = geometry.centre(cell).map((value) => value - shift * radius);
      const [r, left, top] = [radius * size, x - radius * size, y].map((n) => +n.toFixed(3));
      return `M${left} ${top}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;
    })
    .join("");
}

/** Beads, with a neck between any two that touch. All run clockwise, so that they fill as one. */
export function joinedBeads(geometry: Geometry, cells: Cell[]): string {
  if (cells.length === 0) return "";
  const reach = 2.1 * radiusOf(geometry, cells[0]);
  const centres = cells.map(geometry.centre);
  const neck = (a: Point, b: Point) => {
    const [x, y] = [((b[1] - a[1]) * NECK) / 2, ((a[0] - b[0]) * NECK) / 2];
    const beside = (end: Point, side: number): Point => [end[0] + side * x, end[1] + side * y];
    return polygonPath([beside(a, 1), beside(b, 1), beside(b, -1), beside(a, -1)]);
  };
  const necks = centres.flatMap((a, at) =>
    centres.slice(0, at).flatMap((b) => (distance(a, b) < reach ? neck(a, b) : [])),
  );
  return discs(geometry, cells, 0.9) + necks.join("");
}
