/** Points in space, and how they look from somewhere. */

import type { Point } from "./points";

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
