import { type FlatGrid, LATTICES, type Point, TRIANGLE_SIDE } from "../game/grids";
import { modulo, range } from "../game/moves";
import { boardCells } from "../game/rules";
import type { Cell, Puzzle } from "../generated/messages";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where cells are drawn, in units of about one cell. */
export interface Geometry {
  centre(cell: Cell): Point;
  /** Clockwise. */
  corners(cell: Cell): Point[];
}

export interface Layout extends Geometry {
  cells: Cell[];
  /** The cells as they lie on the screen: top to bottom, then left to right. */
  rows: Cell[][];
  box: Box;
  /** For cubes, the top left corner of each layer. */
  layerOrigins: Point[];
}

const POLYGONS = {
  square: { sides: 4, radius: Math.SQRT1_2, firstCorner: 45 },
  hex: { sides: 6, radius: 1 / Math.sqrt(3), firstCorner: 30 },
  triangle: { sides: 3, radius: TRIANGLE_SIDE / Math.sqrt(3), firstCorner: 90 },
};

// A compromise between a phone's board area and a desktop's.
const LAYERS_ASPECT = 2.2;
const LAYER_GAP: Point = [0.7, 1.1];
const LAYER_CAPTION = 0.6;

export function flatGeometry(grid: FlatGrid): Geometry {
  const { centre } = LATTICES[grid];
  const { sides, radius, firstCorner } = POLYGONS[grid];
  return {
    centre,
    corners(cell) {
      const [x, y] = centre(cell);
      const start = firstCorner + (grid === "triangle" ? 180 * modulo(cell[1], 2) : 0);
      return range(sides)
        .map((corner) => ((start + (360 * corner) / sides) * Math.PI) / 180)
        .map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
    },
  };
}

export const SQUARES = flatGeometry("square");

export function boxAround(points: Point[], margin: number): Box {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    return [values[0] - margin, values[values.length - 1] + margin];
  });
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const viewBox = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;

function arrangeLayers(cells: Cell[]): Point[] {
  const [layers, rows, columns] = range(3).map(
    (axis) => 1 + Math.max(...cells.map((cell) => cell[axis])),
  );
  const [width, height] = [columns + LAYER_GAP[0], rows + LAYER_GAP[1]];
  const span = (across: number) =>
    Math.max((across * width) / LAYERS_ASPECT, Math.ceil(layers / across) * height);
  const across = range(layers).reduce((best, at) => (span(at + 1) < span(best) ? at + 1 : best), 1);
  return range(layers).map((at) => [(at % across) * width, Math.floor(at / across) * height]);
}

function layeredGeometry(origins: Point[]): Geometry {
  const flatten = ([layer, row, column]: Cell) => [
    row + origins[layer][1],
    column + origins[layer][0],
  ];
  return {
    centre: (cell) => SQUARES.centre(flatten(cell)),
    corners: (cell) => SQUARES.corners(flatten(cell)),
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

export function layoutOf(puzzle: Puzzle): Layout {
  const cells = boardCells(puzzle);
  const grid = puzzle.kind === "tiles" ? puzzle.grid : "square";
  const layerOrigins = grid === "cube" ? arrangeLayers(cells) : [];
  const geometry = grid === "cube" ? layeredGeometry(layerOrigins) : flatGeometry(grid);
  const captions = layerOrigins.map(([x, y]): Point => [x, y - 0.5 - LAYER_CAPTION]);
  const box = boxAround([...cells.flatMap(geometry.corners), ...captions], 0.24);
  return { ...geometry, cells, rows: screenRows(cells, geometry), box, layerOrigins };
}

export function cellAt({ cells, corners }: Layout, [x, y]: Point): Cell | null {
  const isInside = (polygon: Point[]) =>
    polygon.every(([ax, ay], index) => {
      const [bx, by] = polygon[(index + 1) % polygon.length];
      return (bx - ax) * (y - ay) >= (by - ay) * (x - ax);
    });
  return cells.find((cell) => isInside(corners(cell))) ?? null;
}
