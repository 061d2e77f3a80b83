import { cellKey, cellSet, inReadingOrder, rectangle } from "../../core/cells";
import { pairs, range } from "../../core/lists";
import type { Clash, Rules } from "../../core/rules";
import { firstFits } from "../../core/rules";
import type { Cell, QueenMove, QueensPuzzle } from "../../generated/messages";

/** How many go in each row, column and region. Where it is several, they are stars. */
export const starsOf = ({ stars = 1 }: QueensPuzzle): number => stars;

export const hasStars = (puzzle: QueensPuzzle): boolean => starsOf(puzzle) > 1;

/** The names of a square's row, column and region. */
function unitsOf({ regions }: QueensPuzzle, [row, column]: Cell): string[] {
  const region = regions?.[row]?.[column];
  return [`row ${row}`, `column ${column}`, ...(region ? [`region ${region}`] : [])];
}

/** The units that hold at least so many of the queens, each with its queens. */
function unitsWith(least: number, puzzle: QueensPuzzle, queens: Cell[]): Map<string, Cell[]> {
  const units = new Map<string, Cell[]>();
  for (const queen of inReadingOrder(queens)) {
    for (const unit of unitsOf(puzzle, queen)) units.set(unit, [...(units.get(unit) ?? []), queen]);
  }
  return new Map([...units].filter(([, held]) => held.length >= least));
}

/** Whether these two alone break a rule. */
function attacks(puzzle: QueensPuzzle, a: Cell, b: Cell): boolean {
  const { regions } = puzzle;
  const down = Math.abs(a[0] - b[0]);
  const across = Math.abs(a[1] - b[1]);
  if (down <= 1 && across <= 1) return true;
  if (hasStars(puzzle)) return false;
  if (down === 0 || across === 0) return true;
  if (!regions) return down === across;
  const [one, other] = [a, b].map(([row, column]) => regions[row]?.[column]);
  return one !== undefined && one === other;
}

function openSquares({ size, blocked }: QueensPuzzle): Cell[] {
  const closed = cellSet(blocked);
  return rectangle(size, size).filter((cell) => !closed.has(cellKey(cell)));
}

/** The empty squares where a queen would clash. */
export function attackedSquares(puzzle: QueensPuzzle, queens: Cell[]): Cell[] {
  const taken = cellSet(queens);
  const full = unitsWith(starsOf(puzzle), puzzle, queens);
  const isAttacked = (cell: Cell) =>
    unitsOf(puzzle, cell).some((unit) => full.has(unit)) ||
    queens.some((queen) => attacks(puzzle, queen, cell));
  return openSquares(puzzle).filter((cell) => !taken.has(cellKey(cell)) && isAttacked(cell));
}

function clashes(puzzle: QueensPuzzle, moves: QueenMove[]): Clash[] {
  const open = cellSet(openSquares(puzzle));
  const queens = moves.map((move) => move.cell);
  const attacking = pairs(queens).filter(([a, b]) => attacks(puzzle, a, b));
  const crowds = hasStars(puzzle) ? unitsWith(starsOf(puzzle) + 1, puzzle, queens).values() : [];
  return [
    ...queens
      .filter((cell) => !open.has(cellKey(cell)))
      .map((cell): Clash => ({ code: "off_board", cells: [cell] })),
    ...[...attacking, ...crowds].map((cells): Clash => ({ code: "attack", cells })),
  ];
}

export const rules: Rules<QueensPuzzle, QueenMove> = {
  cells: ({ size }) => rectangle(size, size),
  grid: () => "square",
  clashes,
  isFull: (puzzle, moves) => moves.length === puzzle.size * starsOf(puzzle),
  sample(puzzle, given) {
    const { size } = puzzle;
    const tries = range(size)
      .filter((row) => row % 2 === 0)
      .flatMap((row) =>
        range(starsOf(puzzle)).map((star) =>
          range(size).map((step) => ({ cell: [row, (row * 3 + star * 4 + 1 + step) % size] })),
        ),
      );
    return firstFits(rules, puzzle, given, tries);
  },
  crossable: openSquares,
  isNote: (_puzzle, note) => note.every((cell) => cell.length === 2),
  unitsThrough(puzzle, cells) {
    const names = new Set(cells.flatMap((cell) => unitsOf(puzzle, cell)));
    const units = new Map([...names].map((name): [string, Cell[]] => [name, []]));
    for (const cell of openSquares(puzzle))
      for (const name of unitsOf(puzzle, cell)) units.get(name)?.push(cell);
    return [...units.values()].map((unit) => ({ cells: unit, needs: starsOf(puzzle) }));
  },
};

/** In the order that gives them their colours. */
export const regionNames = ({ regions }: QueensPuzzle): string[] =>
  [...new Set(regions?.flat())].sort();
