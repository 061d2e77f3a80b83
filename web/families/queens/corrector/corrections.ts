/** Changes to a board that was read from a picture. It may have too few or too many regions. */
import { hasCell, inReadingOrder, withCell } from "../../../core/cells";
import { cellsOf } from "../../../core/moves";
import { withCrosses } from "../../../core/position";
import { freshName } from "../../../desk/draft";
import type { Cell, Position, QueensPuzzle } from "../../../generated/messages";
import { ownColour, withoutStrayColours } from "../colours";
import { regionNames } from "../rules";

export type Read = Position & { puzzle: QueensPuzzle };

export const MARKS = ["empty", "cross", "queen"] as const;

export type Mark = (typeof MARKS)[number];

export const queensOf = ({ moves }: Read): Cell[] => moves.flatMap(cellsOf);

export function markAt(read: Read, cell: Cell): Mark {
  if (hasCell(queensOf(read), cell)) return "queen";
  return hasCell(read.crosses ?? [], cell) ? "cross" : "empty";
}

export function withMark(read: Read, cell: Cell, mark: Mark): Position {
  const queens = inReadingOrder(withCell(queensOf(read), cell, mark === "queen"));
  const crosses = withCell(read.crosses ?? [], cell, mark === "cross");
  return withCrosses({ ...read, moves: queens.map((at) => ({ cell: at })) }, crosses);
}

export function withRegion(read: Read, [row, column]: Cell, name: string): Read {
  const { puzzle } = read;
  const regions = puzzle.regions?.with(row, puzzle.regions[row].with(column, name)) ?? null;
  return { ...read, puzzle: withoutStrayColours({ ...puzzle, regions }) };
}

/** Where the picture tells regions by colour, the new one takes the cell's. */
export function withNewRegion(read: Read, cell: Cell, colour: string): Read {
  const { puzzle } = read;
  const name = freshName(regionNames(puzzle));
  const colours = puzzle.colours && { colours: { ...puzzle.colours, [name]: colour } };
  return withRegion({ ...read, puzzle: { ...puzzle, ...colours } }, cell, name);
}

/** Letters the regions in reading order, so that a board has one spelling, however it was corrected. */
export function settled(read: Read): Read {
  const { puzzle } = read;
  const letters = new Map<string, string>();
  for (const name of new Set(puzzle.regions?.flat()))
    letters.set(name, freshName([...letters.values()]));
  const regions =
    puzzle.regions?.map((row) => row.map((name) => letters.get(name) ?? name)) ?? null;
  const colours = Object.fromEntries(
    [...letters].flatMap(([name, letter]) => {
      const colour = ownColour(puzzle, name);
      return colour ? [[letter, colour]] : [];
    }),
  );
  return { ...read, puzzle: withoutStrayColours({ ...puzzle, regions, colours }) };
}
