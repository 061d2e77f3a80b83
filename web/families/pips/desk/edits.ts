/** Changes to a puzzle, for the editor and for a picture's preview. */
import { shapeKey } from "../../../core/cells";
import { range } from "../../../core/lists";
import { freshName } from "../../../desk/draft";
import type { Cell, PipsPuzzle } from "../../../generated/messages";
import { boardOf, NO_CELL, nameAt } from "../regions";

export const ruleAt = (puzzle: PipsPuzzle, cell: Cell): string =>
  Object.hasOwn(puzzle.rules, nameAt(puzzle, cell)) ? puzzle.rules[nameAt(puzzle, cell)] : "";

/** The cell's region, or the cell alone if it has no rule. */
export function regionAt(puzzle: PipsPuzzle, cell: Cell): Cell[] {
  if (!ruleAt(puzzle, cell)) return [cell];
  return boardOf(puzzle).filter((other) => nameAt(puzzle, other) === nameAt(puzzle, cell));
}

/** The rule that holds for just these cells, if there is one. */
export const ruleOf = (puzzle: PipsPuzzle, cells: Cell[]): string =>
  cells.length > 0 && shapeKey(regionAt(puzzle, cells[0])) === shapeKey(cells)
    ? ruleAt(puzzle, cells[0])
    : "";

export const sizeOf = ({ regions }: PipsPuzzle): number[] => [
  regions.length,
  regions[0]?.length ?? 0,
];

/** `name` is a region's, `NO_RULE` or `NO_CELL`. A region that is painted over takes its rule along. */
export function painted(puzzle: PipsPuzzle, cells: Cell[], name: string): PipsPuzzle {
  const [rows, columns] = sizeOf(puzzle).map((length, axis) =>
    Math.max(length, ...cells.map((cell) => cell[axis] + 1)),
  );
  const regions = range(rows).map((row) => range(columns).map((at) => nameAt(puzzle, [row, at])));
  for (const [row, column] of cells) regions[row][column] = name;
  const names = new Set(regions.flat());
  const rules = Object.entries(puzzle.rules).filter(([each]) => names.has(each));
  return { ...puzzle, regions, rules: Object.fromEntries(rules) };
}

/** Makes just these cells one region. */
export function withRule(puzzle: PipsPuzzle, cells: Cell[], rule: string): PipsPuzzle {
  const name = ruleOf(puzzle, cells)
    ? nameAt(puzzle, cells[0])
    : freshName(Object.keys(puzzle.rules));
  return painted({ ...puzzle, rules: { ...puzzle.rules, [name]: rule } }, cells, name);
}

/** Past the last domino, it adds one. Without `pips`, it removes one. */
export function withDomino(puzzle: PipsPuzzle, index: number, pips?: number[]): PipsPuzzle {
  return { ...puzzle, dominoes: puzzle.dominoes.toSpliced(index, 1, ...(pips ? [pips] : [])) };
}

export const isOnBoard = (puzzle: PipsPuzzle, cell: Cell): boolean =>
  nameAt(puzzle, cell) !== NO_CELL;

/** Up, right, down and left. */
export const STEPS: Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

export const ARROWS = ["up", "right", "down", "left"] as const;
