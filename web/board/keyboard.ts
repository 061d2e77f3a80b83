import { hasCell, sameCell } from "../core/cells";
import type { Cell } from "../generated/messages";
import type { Point } from "../grids/points";
import type { Layout } from "./layout";

/** Where a navigation key leads from a cell, if it is one. Holes are stepped over. */
export function cellAfterKey({ rows, centre }: Layout, cell: Cell, key: string): Cell | undefined {
  const at = rows.findIndex((row) => hasCell(row, cell));
  const row = rows[at];
  const index = row.findIndex((other) => sameCell(other, cell));

  // Between two hexagons equally near, keeping the column makes up undo down.
  const offset = (other: Cell) =>
    Math.abs(centre(other)[0] - centre(cell)[0]) + (other.at(-1) === cell.at(-1) ? 0 : 0.01);
  const nearestIn = (cells = [cell]) => cells.reduce((a, b) => (offset(a) <= offset(b) ? a : b));

  return {
    ArrowLeft: row[index - 1] ?? cell,
    ArrowRight: row[index + 1] ?? cell,
    ArrowUp: nearestIn(rows[at - 1]),
    ArrowDown: nearestIn(rows[at + 1]),
    Home: row[0],
    End: row.at(-1),
  }[key];
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An arrow key as a drag of so many pixels. With Alt or Command, the key is the browser's. */
export function dragByKey({ key, altKey, metaKey }: KeyboardEvent, pixels: number): Point | null {
  const arrow = ARROWS[key];
  return arrow && !altKey && !metaKey ? [arrow[0] * pixels, arrow[1] * pixels] : null;
}
