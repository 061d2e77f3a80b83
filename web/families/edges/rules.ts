import { rectangle, sameCell } from "../../core/cells";
import { modulo, range } from "../../core/lists";
import type { Clash, Rules } from "../../core/rules";
import { firstFits } from "../../core/rules";
import type { Cell, EdgesPuzzle, TileMove } from "../../generated/messages";

/** North, east, south, west. */
export const SIDES: Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

export const stepTo = ([row, column]: Cell, side: number): Cell => [
  row + SIDES[side][0],
  column + SIDES[side][1],
];

function isInside({ rows, columns }: EdgesPuzzle, [row, column]: Cell): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** The labels that a turned tile shows, clockwise from north. */
export function labelsOf(puzzle: EdgesPuzzle, tile: number, turn: number): string[] {
  return SIDES.map((_, side) => puzzle.tiles[tile - 1][modulo(side - turn, 4)]);
}

export function partnerOf({ match }: EdgesPuzzle, label: string): string {
  if (match === "same") return label;
  const swapCase = (letter: string) =>
    letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  return [...label].map(swapCase).join("");
}

function sideClashes(puzzle: EdgesPuzzle, move: TileMove, earlier: TileMove[]): Clash[] {
  return labelsOf(puzzle, move.tile, move.turn).flatMap((label, side): Clash[] => {
    const next = stepTo(move.cell, side);
    if (!isInside(puzzle, next)) {
      const fits = puzzle.border === null || label === puzzle.border;
      return fits ? [] : [{ code: "border", cells: [move.cell], towards: SIDES[side] }];
    }
    return earlier
      .filter((other) => sameCell(other.cell, next))
      .map((other) => labelsOf(puzzle, other.tile, other.turn)[(side + 2) % 4])
      .filter((facing) => facing !== partnerOf(puzzle, label))
      .map(() => ({ code: "mismatch", cells: [move.cell, next], towards: SIDES[side] }));
  });
}

function clashes(puzzle: EdgesPuzzle, moves: TileMove[]): Clash[] {
  const found: Clash[] = [];
  moves.forEach((move, index) => {
    const cells = [move.cell];
    const earlier = moves.slice(0, index);
    if (earlier.some(({ cell }) => sameCell(cell, move.cell)))
      found.push({ code: "overlap", cells });
    if (earlier.some(({ tile }) => tile === move.tile)) found.push({ code: "too_many", cells });
    if (puzzle.turns === "none" && move.turn !== 0) found.push({ code: "forbidden_turn", cells });
    if (isInside(puzzle, move.cell)) found.push(...sideClashes(puzzle, move, earlier));
    else found.push({ code: "off_board", cells });
  });
  return found;
}

/** All the tiles one cell further towards `side`; null if one would leave the board. */
export function shifted(puzzle: EdgesPuzzle, moves: TileMove[], side: number): TileMove[] | null {
  const moved = moves.map((move) => ({ ...move, cell: stepTo(move.cell, side) }));
  return moved.every((move) => isInside(puzzle, move.cell)) ? moved : null;
}

export const turnsOf = ({ turns }: EdgesPuzzle): number[] => range(turns === "none" ? 1 : 4);

const SHARE_SAMPLED = 0.6;

export const rules: Rules<EdgesPuzzle, TileMove> = {
  cells: ({ rows, columns }) => rectangle(rows, columns),
  grid: () => "square",
  clashes,
  isFull: ({ tiles }, moves) => moves.length === tiles.length,
  sample(puzzle, given) {
    const cells = rules.cells(puzzle).slice(0, Math.ceil(puzzle.tiles.length * SHARE_SAMPLED));
    const movesOn = (cell: Cell) =>
      puzzle.tiles.flatMap((_, at) =>
        turnsOf(puzzle).map((turn) => ({ cell, tile: at + 1, turn })),
      );
    return firstFits(rules, puzzle, given, cells.map(movesOn));
  },
};
