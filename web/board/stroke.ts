import { distance, type Point } from "../game/grids";
import { range } from "../game/moves";

/** A quick pointer jumps over cells, so a stroke fills in the points between. */
export function pointsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.ceil(distance(from, to) * 3));
  return range(steps + 1).map((step) => [
    from[0] + ((to[0] - from[0]) * step) / steps,
    from[1] + ((to[1] - from[1]) * step) / steps,
  ]);
}
