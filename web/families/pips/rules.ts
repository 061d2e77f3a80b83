import { cellKey, hasCell } from "../../core/cells";
import type { Clash, Rules } from "../../core/rules";
import { firstFits } from "../../core/rules";
import type { Cell, DominoMove, PipsPuzzle } from "../../generated/messages";
import { dominoName, stockOf } from "./dominoes";
import { isNote } from "./notes";
import { boardOf, NO_CELL, nameAt, regionsOf, standings } from "./regions";

export const areNeighbours = (a: Cell, b: Cell): boolean =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

/** Each two cells that a domino could lie on, in reading order. */
export const placesOn = (puzzle: PipsPuzzle): Cell[][] =>
  boardOf(puzzle)
    .flatMap(([row, column]) =>
      [0, 1].map((down) => [
        [row, column],
        [row + down, column + 1 - down],
      ]),
    )
    .filter(([, second]) => nameAt(puzzle, second) !== NO_CELL);

function clashes(puzzle: PipsPuzzle, moves: DominoMove[]): Clash[] {
  const found: Clash[] = [];
  const left = stockOf(puzzle);
  const covered = new Set<string>();
  for (const { cells, pips } of moves) {
    const outside = cells.filter((cell) => nameAt(puzzle, cell) === NO_CELL);
    if (outside.length > 0) found.push({ code: "off_board", cells: outside });
    else if (!areNeighbours(cells[0], cells[1])) found.push({ code: "wrong_shape", cells });
    const shared = cells.filter((cell) => covered.has(cellKey(cell)));
    if (shared.length > 0) found.push({ code: "overlap", cells: shared });
    for (const cell of cells) covered.add(cellKey(cell));
    const copies = left.get(dominoName(pips)) ?? 0;
    if (copies <= 0) found.push({ code: "too_many", cells });
    left.set(dominoName(pips), copies - 1);
  }
  const broken = standings(puzzle, moves).filter(({ state }) => state === "broken");
  return [
    ...found,
    ...broken.map(({ cells }): Clash => ({ code: "broken_rule", cells, isWhole: true })),
  ];
}

const SHARE_SAMPLED = 0.3;

export const rules: Rules<PipsPuzzle, DominoMove> = {
  cells: boardOf,
  grid: () => "square",
  clashes,
  isFull: (puzzle, { length }) =>
    length === puzzle.dominoes.length && 2 * length === boardOf(puzzle).length,
  sample(puzzle, given) {
    const places = placesOn(puzzle);
    const shown = puzzle.dominoes.slice(0, Math.ceil(puzzle.dominoes.length * SHARE_SAMPLED));
    const tries = shown.map((pips) => places.map((cells) => ({ cells, pips })));
    return firstFits(rules, puzzle, given, tries);
  },
  isNote,
  unitsThrough: (puzzle, covered) =>
    regionsOf(puzzle)
      .filter(({ cells }) => covered.some((cell) => hasCell(cells, cell)))
      .map(({ cells }) => ({ cells, needs: cells.length })),
};
