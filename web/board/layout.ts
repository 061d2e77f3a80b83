import { extentOf } from "../core/cells";
import { range } from "../core/lists";
import type { Cell } from "../generated/messages";
import type { Geometry, Grid } from "../grids/grid";
import { isSolid } from "../grids/grid";
import type { Point } from "../grids/points";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout extends Geometry {
  cells: Cell[];
  /** The cells as they lie on the screen: top to bottom, then left to right. */
  rows: Cell[][];
  box: Box;
  /** For a solid, the top left corner of each layer. */
  layerOrigins: Point[];
  /** As in the family's art. */
  badgeShift?: Point;
}

// The layers lie in a strip below the solid.
const LAYERS_ASPECT = 3;
// Enough for its name.
const LEAST_LAYER_WIDTH = 2;
const LAYER_GAP: Point = [0.7, 1.1];
const LAYER_CAPTION = 0.6;

export function boxAround(points: Point[], margin: number): Box {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    return [values[0] - margin, values[values.length - 1] + margin];
  });
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const viewBox = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;

/** Each layer takes only the width that it needs, so a pyramid's stand close together. */
function arrangeLayers(cells: Cell[], wanted?: number): Point[] {
  const [layers, rows] = extentOf(cells);
  const widths = range(layers).fill(LEAST_LAYER_WIDTH);
  for (const [layer, , column] of cells) widths[layer] = Math.max(widths[layer], column + 1);
  const height = rows + LAYER_GAP[1];
  const origins = (across: number) => {
    let x = 0;
    return widths.map((_, at): Point => {
      x = at % across ? x + widths[at - 1] + LAYER_GAP[0] : 0;
      return [x, Math.floor(at / across) * height];
    });
  };
  const span = (across: number) =>
    Math.max(
      ...origins(across).map(([x, y], at) =>
        Math.max((x + widths[at]) / LAYERS_ASPECT, y + height),
      ),
    );
  return origins(
    wanted ?? range(layers).reduce((best, at) => (span(at + 1) < span(best) ? at + 1 : best), 1),
  );
}

function layeredGeometry(grid: Grid, origins: Point[]): Geometry {
  const flatten = ([layer, row, column]: Cell) => [
    row + origins[layer][1],
    column + origins[layer][0],
  ];
  return {
    centre: (cell) => grid.centre(flatten(cell)),
    corners: (cell) => grid.corners(flatten(cell)),
  };
}

function screenRows(cells: Cell[], { centre, corners }: Geometry): Cell[][] {
  const rows = new Map<number, Cell[]>();
  for (const cell of cells.toSorted((a, b) => centre(a)[0] - centre(b)[0])) {
    const top = Math.round(100 * Math.min(...corners(cell).map(([, y]) => y)));
    rows.set(top, [...(rows.get(top) ?? []), cell]);
  }
  return [...rows].sort(([a], [b]) => a - b).map(([, row]) => row);
}

/** `layersAcross` sets how many layers of a solid stand side by side. */
export function layOut(grid: Grid, cells: Cell[], layersAcross?: number): Layout {
  const layerOrigins = isSolid(grid) ? arrangeLayers(cells, layersAcross) : [];
  const geometry = isSolid(grid) ? layeredGeometry(grid, layerOrigins) : grid;
  const { centre, corners } = geometry;
  const captions = layerOrigins.map(
    ([x, y]): Point => [x + LEAST_LAYER_WIDTH - 0.5, y - 0.5 - LAYER_CAPTION],
  );
  const box = boxAround([...cells.flatMap(corners), ...captions], 0.24);
  return { centre, corners, cells, rows: screenRows(cells, geometry), box, layerOrigins };
}

export function cellAt({ cells, corners }: Layout, [x, y]: Point): Cell | null {
  const isInside = (polygon: Point[]) =>
    polygon.every(([ax, ay], index) => {
      const [bx, by] = polygon[(index + 1) % polygon.length];
      return (bx - ax) * (y - ay) >= (by - ay) * (x - ax);
    });
  return cells.find((cell) => isInside(corners(cell))) ?? null;
}
