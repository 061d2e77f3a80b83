import { range } from "../core/lists";

export type Point = [x: number, y: number];

export function mean(points: Point[]): Point {
  const along = (axis: number) => points.reduce((sum, point) => sum + point[axis], 0);
  return [along(0) / points.length, along(1) / points.length];
}

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const partWay = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** The corners of a regular polygon, clockwise. The first lies at `degrees`. */
export const polygon = ([x, y]: Point, sides: number, radius: number, degrees: number): Point[] =>
  range(sides)
    .map((corner) => ((degrees + (360 * corner) / sides) * Math.PI) / 180)
    .map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);

/** To the right, to the front, and up, in units of one cell. */
export type Vector = [x: number, y: number, z: number];

/** In radians: how far the eye has gone round to the right, and how far it has risen. */
export interface View {
  turn: number;
  tilt: number;
}

/** Where a point is seen, and how near it is. There is no perspective, so all cells look alike. */
export function project([x, y, z]: Vector, { turn, tilt }: View): { at: Point; nearness: number } {
  const ahead = x * Math.sin(turn) + y * Math.cos(turn);
  return {
    at: [x * Math.cos(turn) - y * Math.sin(turn), ahead * Math.sin(tilt) - z * Math.cos(tilt)],
    nearness: ahead * Math.cos(tilt) + z * Math.sin(tilt),
  };
}
