/** The regions of a board, and how each stands with its rule. */

import { cellKey } from "../../core/cells";
import type { Cell, DominoMove, PipsPuzzle } from "../../generated/messages";

export const NO_RULE = "#";
export const NO_CELL = ".";

const USUAL_HIGHEST = 6;
const TESTS = { "=": "equal", "!=": "different", "": "sum", "<": "less", ">": "more" } as const;

export interface RegionRule {
  test: (typeof TESTS)[keyof typeof TESTS];
  target: number;
}

export interface Region {
  name: string;
  /** In reading order. */
  cells: Cell[];
  rule: RegionRule;
}

export interface Standing extends Region {
  /** Those that lie in it so far. */
  numbers: number[];
  total: number;
  state: "empty" | "begun" | "met" | "broken";
}

export function parseRule(written: string): RegionRule {
  const sign = written.replace(/\d+$/, "") as keyof typeof TESTS;
  return { test: TESTS[sign], target: Number(written.slice(sign.length)) };
}

export const isAboutTheSum = ({ test }: RegionRule): boolean =>
  test !== "equal" && test !== "different";

export const boardOf = ({ regions }: PipsPuzzle): Cell[] =>
  regions.flatMap((names, row) =>
    names.flatMap((name, column) => (name === NO_CELL ? [] : [[row, column]])),
  );

export const nameAt = ({ regions }: PipsPuzzle, [row, column]: Cell): string =>
  regions[row]?.[column] ?? NO_CELL;

/** Those that have a rule, in the order of their first cells. */
export function regionsOf(puzzle: PipsPuzzle): Region[] {
  const regions = new Map<string, Region>();
  for (const cell of boardOf(puzzle)) {
    const name = nameAt(puzzle, cell);
    if (!Object.hasOwn(puzzle.rules, name)) continue;
    if (!regions.has(name))
      regions.set(name, { name, cells: [], rule: parseRule(puzzle.rules[name]) });
    regions.get(name)?.cells.push(cell);
  }
  return [...regions.values()];
}

export const highestOf = ({ dominoes }: PipsPuzzle): number =>
  Math.max(USUAL_HIGHEST, ...dominoes.flat());

const sum = (numbers: number[]) => numbers.reduce((all, number) => all + number, 0);

/** Whether the rule can be kept, with numbers from 0 to `highest` in the empty cells. */
function allows({ cells, rule: { test, target } }: Region, numbers: number[], highest: number) {
  const least = sum(numbers);
  const most = least + (cells.length - numbers.length) * highest;
  const kinds = new Set(numbers).size;
  return {
    equal: kinds <= 1,
    different: kinds === numbers.length && cells.length <= highest + 1,
    sum: least <= target && target <= most,
    less: least < target,
    more: most > target,
  }[test];
}

/** The number on each covered cell, by the cell's key. */
export const numbersOf = (moves: DominoMove[]): Map<string, number> =>
  new Map(moves.flatMap(({ cells, pips }) => cells.map((cell, at) => [cellKey(cell), pips[at]])));

/** An empty region breaks no rule. If its rule can't be kept, that is a dead end. */
export function standings(puzzle: PipsPuzzle, moves: DominoMove[]): Standing[] {
  const [numberAt, highest] = [numbersOf(moves), highestOf(puzzle)];
  return regionsOf(puzzle).map((region) => {
    const numbers = region.cells.flatMap((cell) => numberAt.get(cellKey(cell)) ?? []);
    const kept = numbers.length === region.cells.length ? "met" : "begun";
    const state =
      numbers.length === 0 ? "empty" : allows(region, numbers, highest) ? kept : "broken";
    return { ...region, numbers, total: sum(numbers), state };
  });
}
