import { modulo } from "../core/lists";
import type { Cell } from "../generated/messages";
import type { Point, Vector, View } from "./points";
import { distance, mean } from "./points";

export type Transform = (cell: Cell) => Cell;

/** Where cells are drawn, in units of about one cell. */
export interface Geometry {
  centre(cell: Cell): Point;
  /** Clockwise. */
  corners(cell: Cell): Point[];
}

/** A cell as it is seen, about its centre: an SVG path, and the light and shadow that lie on it. */
export interface Figure {
  outline: string;
  /** A `light` of -1 is black, and 1 is white. */
  patches: { path: string; light: number }[];
}

/** How the cells of a solid lie in space, and what they look like there. */
export interface Body {
  place(cell: Cell): Vector;
  /** About how far from its centre a cell is seen to reach. */
  reach: number;
  /** The view to start from, in which the cells hide each other least. */
  firstView: View;
  figure(view: View): Figure;
  /** Whether the figure covers a point. */
  covers(view: View, point: Point): boolean;
}

/** A grid of three dimensions is drawn in layers, and its geometry is that of one layer. */
export interface Grid extends Geometry {
  dimensions: 2 | 3;
  /** Only a grid of three dimensions has one. */
  body?: Body;
  /** Its cells are drawn as circles, within their corners. */
  isRound?: boolean;
  /** Cells look alike only if they are a multiple of this many columns apart. */
  period: number;
  /** Each row is drawn further right than the last, so the eye can't follow a column. */
  isSkewed: boolean;
  neighbours(cell: Cell): Cell[];
  /** Every rotation is made of these. A flat grid has one, which turns clockwise. */
  rotations: Transform[];
  turnsPerCircle: number;
  mirror: Transform;
  /** The sizes that the editor starts a board and a piece at. */
  frames: { board: number[]; piece: number[] };
}

/** For a grid that is known to be solid. */
export const bodyOf = (grid: Grid): Body => grid.body as Body;

export const isSolid = (grid: Grid): boolean => grid.dimensions === 3;

/** Which of the grid's looks a cell has: for a triangle, 0 if it points down, and 1 if up. */
export const phaseOf = (grid: Grid, cell: Cell): number => modulo(cell[1], grid.period);

export const centroid = (grid: Grid, cells: Cell[]): Point => mean(cells.map(grid.centre));

/** Of the largest circle that fits a cell. */
export const radiusOf = ({ centre, corners }: Geometry, cell: Cell): number =>
  distance(centre(cell), mean(corners(cell).slice(0, 2)));

/** The two cells next to this one along an axis. */
export const along = (cell: Cell, axis: number): Cell[] =>
  [-1, 1].map((step) => cell.with(axis, cell[axis] + step));
