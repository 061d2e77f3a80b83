/** A region's tag lies on a line between two rows, where it can hide no pip. */

import { hasCell } from "../../core/cells";
import type { Cell, PipsPuzzle } from "../../generated/messages";
import type { Point } from "../../grids/points";
import { distance, mean } from "../../grids/points";
import { NO_CELL, nameAt } from "./regions";
import { areNeighbours } from "./rules";

export interface TagPlace {
  cell: Cell;
  /** 1 below the cell, and -1 above it. */
  side: number;
  /** Whether the region lies on both sides, so that the tag need not point at it. */
  isInside: boolean;
}

/** A region from a file may lie in several parts. */
export function partsOf(cells: Cell[]): Cell[][] {
  return cells.reduce<Cell[][]>((parts, cell) => {
    const joined = parts.filter((part) => part.some((other) => areNeighbours(cell, other)));
    return [...parts.filter((part) => !joined.includes(part)), [...joined.flat(), cell]];
  }, []);
}

/**
 * On the board's rim if it can be, and else within the part. No two tags share a place, since a
 * line between two cells belongs to the upper one.
 */
export function tagPlace(puzzle: PipsPuzzle, part: Cell[]): TagPlace {
  const middle = mean(part as Point[]);
  const places = part.flatMap((cell) =>
    [1, -1].flatMap((side) => {
      const beyond = [cell[0] + side, cell[1]];
      const [isRim, isInside] = [nameAt(puzzle, beyond) === NO_CELL, hasCell(part, beyond)];
      const rank = isRim ? 0 : isInside ? 1 : 2;
      const cost = 100 * rank + distance(middle, [cell[0] + side / 2, cell[1]]);
      return isRim || side > 0 ? [{ cell, side, isInside, cost }] : [];
    }),
  );
  return places.reduce((best, place) => (place.cost < best.cost ? place : best));
}
