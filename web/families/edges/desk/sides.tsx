/** Draws edge tiles whose sides are picked one at a time, and may be blank. */

import type { Layout } from "../../../board/layout";
import { layOut } from "../../../board/layout";
import { polygonPath } from "../../../board/outline";
import type { Cell, EdgesPuzzle } from "../../../generated/messages";
import { GRIDS } from "../../../grids";
import type { Point } from "../../../grids/points";
import { mean } from "../../../grids/points";
import { Face, TileNumber } from "../art";
import { edgeLooks } from "../looks";
import { rules, SIDES } from "../rules";
import { BLANK } from "../schema";
import styles from "./desk.module.css";

const SPACING = 1.1;

export const tileCentre = ([row, column]: Cell): Point => [column * SPACING, row * SPACING];

function quarter([x, y]: Point, side: number): Point[] {
  const corners = GRIDS.square.corners([y, x]);
  return [corners[(side + 2) % 4], corners[(side + 3) % 4], [x, y]];
}

/** The tiles laid out apart, as they are not yet in their places. A cell is [row, column, side]. */
export function sidesLayout(puzzle: EdgesPuzzle): Layout {
  const tiles = layOut(GRIDS.square, rules.cells(puzzle));
  const rows = tiles.rows.map((row) => row.flatMap((at) => SIDES.map((_, side) => [...at, side])));
  const corners = (cell: Cell) => quarter(tileCentre(cell), cell[2]);
  const [width, height] = [puzzle.columns * SPACING, puzzle.rows * SPACING];
  return {
    cells: rows.flat(),
    rows,
    corners,
    centre: (cell) => mean(corners(cell)),
    box: { x: -SPACING / 2, y: -SPACING / 2, width, height },
    layerOrigins: [],
  };
}

/** A tile as play will draw it, but for its blank sides. */
export function DraftTile({ puzzle, tile }: { puzzle: EdgesPuzzle; tile: number }) {
  const labels = puzzle.tiles[tile - 1];
  const lookOf = edgeLooks(puzzle);
  const blanks = labels.map((label, side) => (label ? "" : polygonPath(quarter([0, 0], side))));
  return (
    <>
      <Face looks={labels.map((label) => (label === BLANK ? null : lookOf(label)))} />
      <path class={styles.blankSides} d={blanks.join("")} />
      <TileNumber tile={tile} turn={0} />
    </>
  );
}

/** A label as it will look once it is used. */
export function LabelPicture({ puzzle, label }: { puzzle: EdgesPuzzle; label: string }) {
  const look = edgeLooks({ ...puzzle, tiles: [...puzzle.tiles, [label]] })(label);
  return (
    <svg class="drawing" viewBox="-.46 -.48 .92 .5" aria-hidden="true">
      <Face looks={[look]} />
    </svg>
  );
}
