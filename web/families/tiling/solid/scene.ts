/** What is drawn of a solid in play, and what a tap on it means. */

import type { Box } from "../../../board/layout";
import { boxAround } from "../../../board/layout";
import type { Mark } from "../../../board/Marks";
import { cellKey, cellSet } from "../../../core/cells";
import type { Cell, PieceMove, TilesPuzzle } from "../../../generated/messages";
import type { Grid } from "../../../grids/grid";
import { bodyOf } from "../../../grids/grid";
import type { Point, Vector, View } from "../../../grids/points";
import { distance } from "../../../grids/points";
import { gridOf } from "../rules";
import type { Block, SeenBlock } from "./Solid";
import { blocksOf } from "./Solid";

export interface Showing {
  placed: PieceMove[];
  /** Those of the placed moves that can't be lifted. */
  given?: PieceMove[];
  /** Those that are on trial. */
  pencilled?: PieceMove[];
  /** Moves that are not made yet. */
  ghosts?: PieceMove[];
  paint?: Cell[];
  marks?: Mark[];
  /** One of the moves, on its way down: `left` runs from 1 to 0. */
  gliding?: { move?: PieceMove; left: number };
  /** How many layers are on show, from the bottom. */
  layers?: number;
  /** From 0, assembled, to 1, pulled apart. */
  spread?: number;
  /** Nothing can be played, so the empty cells only hint at the shape. */
  isOnShow?: boolean;
}

// Empty cells are small, to let the pieces show through. Those to fill next are easier to hit.
const SIZES = { ghost: 0.86, marked: 0.7, next: 0.52, far: 0.3, onShow: 0.22 };
// Beyond this many empty cells, only those to fill next and the solid's edges are drawn.
const MOST_EMPTY = 250;
// The share of its neighbours that a cell lacks on an edge. One on a face lacks fewer.
const LACKING_AT_EDGE = 0.4;
const FULL_SPREAD = 1.1;
const GLIDE_HEIGHT = 2.5;
// In cells: how far a tap may miss.
const TAP_REACH = 0.75;

/** The marks that point at cells. The others explain a reason, which the layers do better. */
const RINGS: Partial<Record<Mark["kind"], string>> = {
  pin: "ringed",
  lift: "lifted",
  look: "ringed advised",
  hint: "ringed advised",
  trouble: "ringed advised wrong",
  suspect: "ringed advised wrong",
  "take-back": "ringed advised wrong",
};

export const isDrawnOnSolid = ({ kind }: Mark): boolean => kind in RINGS;

const along = (value: (axis: number) => number) => [0, 1, 2].map(value) as Vector;

export const cellsUnder = (grid: Grid, cell: Cell): Cell[] =>
  grid.neighbours(cell).filter(([layer]) => layer < cell[0]);

/** The middle of the box around some cells. */
export function middleOf(grid: Grid, cells: Cell[]): Vector {
  const places = cells.map(bodyOf(grid).place);
  return along((axis) => {
    const values = places.map((place) => place[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  });
}

function emptyBlocks(puzzle: TilesPuzzle, taken: Set<string>, showing: Showing): Block[] {
  const { paint = [], marks = [], layers = Infinity, isOnShow } = showing;
  const grid = gridOf(puzzle);
  const empty = puzzle.board.filter((cell) => cell[0] < layers && !taken.has(cellKey(cell)));
  const unfilled = cellSet(empty);
  const beside = cellSet(paint.flatMap(grid.neighbours));
  const marked = cellSet(marks.flatMap(({ kind, cells }) => (RINGS[kind] ? cells : [])));
  const isPeeled = puzzle.board.some(([layer]) => layer >= layers);
  const isUnfilled = (cell: Cell) => unfilled.has(cellKey(cell));
  const isNext = (cell: Cell) =>
    beside.has(cellKey(cell)) ||
    (isPeeled ? cell[0] === layers - 1 : !cellsUnder(grid, cell).some(isUnfilled));
  function isOnEdge(cell: Cell): boolean {
    const around = grid.neighbours(cell);
    const lacking = around.filter((next) => !isUnfilled(next));
    return lacking.length >= Math.round(around.length * LACKING_AT_EDGE);
  }
  const far = isOnShow ? { size: SIZES.onShow, isBehind: true } : { size: SIZES.far };
  return empty.flatMap((cell): Block[] => {
    if (marked.has(cellKey(cell))) return [{ cell, size: SIZES.marked }];
    if (!isOnShow && isNext(cell)) return [{ cell, size: SIZES.next }];
    const isDrawn = empty.length <= MOST_EMPTY || isOnEdge(cell);
    return isDrawn ? [{ cell, ...far, look: "far" }] : [];
  });
}

export function sceneOf(puzzle: TilesPuzzle, showing: Showing): Block[] {
  const { placed, given = [], ghosts = [], paint = [], marks = [], gliding } = showing;
  const { layers = Infinity, spread = 0 } = showing;
  const grid = gridOf(puzzle);
  const middle = middleOf(grid, puzzle.board);

  function blocksMoved(move: PieceMove): Block[] {
    const isGiven = given.includes(move);
    const look = showing.pencilled?.includes(move) ? "pencilled" : undefined;
    const blocks = blocksOf(puzzle, move).map((block) => ({ ...block, isGiven, look }));
    const lift = move === gliding?.move ? gliding.left * GLIDE_HEIGHT : 0;
    if (!lift && !spread) return blocks;
    const own = middleOf(grid, move.cells);
    const away = along((axis) => (own[axis] - middle[axis]) * spread * FULL_SPREAD);
    away[2] += lift;
    return blocks.map((block) => {
      const place = bodyOf(grid).place(block.cell);
      return { ...block, place: along((axis) => place[axis] + away[axis]) };
    });
  }

  const filled: Block[] = [
    ...paint.map((cell) => ({ cell, colour: "currentColor", size: SIZES.ghost, look: "unmade" })),
    ...ghosts
      .flatMap(blocksMoved)
      .map((block) => ({ ...block, size: SIZES.ghost, look: "unmade" })),
    ...placed.flatMap(blocksMoved),
  ];
  const byCell = new Map(filled.map((block) => [cellKey(block.cell), block]));
  const empty = spread > 0 ? [] : emptyBlocks(puzzle, new Set(byCell.keys()), showing);
  const rings = new Map(
    marks.flatMap(({ kind, cells }) =>
      RINGS[kind] ? cells.map((cell) => [cellKey(cell), RINGS[kind]] as const) : [],
    ),
  );
  return [...byCell.values(), ...empty]
    .filter(({ cell }) => cell[0] < layers)
    .map((block) => {
      const ring = rings.get(cellKey(block.cell));
      return ring ? { ...block, look: `${block.look ?? ""} ${ring}` } : block;
    });
}

/** Makes glass of whatever stands in front of the cells that the coach points at. */
export function withAdviceInView(blocks: SeenBlock[]): SeenBlock[] {
  const advised = blocks.filter(({ look }) => look?.includes("advised"));
  const hides = (block: SeenBlock) =>
    !block.look?.includes("advised") &&
    advised.some(
      ({ at, nearness }) => block.nearness > nearness + 0.5 && distance(at, block.at) < 0.6,
    );
  return blocks.map((block) =>
    hides(block) ? { ...block, look: `${block.look ?? ""} glass` } : block,
  );
}

/** A box about the solid's middle that holds it however it is turned, so that it keeps its size. */
export function frameOf(grid: Grid, board: Cell[], { tilt }: View, spread: number): Box {
  const { place, reach } = bodyOf(grid);
  const middle = middleOf(grid, board);
  const grown = 1 + spread * FULL_SPREAD * 0.8;
  const extremes = board.map(place).flatMap(([x, y, z]) => {
    const radius = Math.hypot(x - middle[0], y - middle[1]);
    const level = (middle[2] - z) * Math.cos(tilt);
    return [-radius, radius].map(
      (side): Point => [side * grown, (level + side * Math.sin(tilt)) * grown],
    );
  });
  return boxAround(extremes, reach);
}

/** The cell that is seen at a point, also through glass, or else the closest, if that is near. */
export function cellSeenAt(grid: Grid, blocks: SeenBlock[], view: View, point: Point): Cell | null {
  const under = blocks.filter(({ at, size = 1 }) =>
    bodyOf(grid).covers(view, [(point[0] - at[0]) / size, (point[1] - at[1]) / size]),
  );
  const behindGlass = under.findLast(({ look }) => !look?.includes("glass"));
  const hit = behindGlass?.look?.includes("advised") ? behindGlass : under.at(-1);
  const gap = ({ at, size = 1 }: SeenBlock) => distance(at, point) - size / 2;
  const near = blocks.filter(({ at }) => distance(at, point) < TAP_REACH);
  return (hit ?? near.sort((a, b) => gap(a) - gap(b)).at(0))?.cell ?? null;
}
