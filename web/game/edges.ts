import type { Cell, EdgesPuzzle, TileMove } from "../generated/messages";
import { type Clash, cellKey, modulo, sameCell } from "./moves";

/** North, east, south, west. */
export const SIDES: Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

const stepTo = ([row, column]: Cell, side: number): Cell => [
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

function partnerOf({ match }: EdgesPuzzle, label: string): string {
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
      return fits ? [] : [{ code: "border", cells: [move.cell], side }];
    }
    return earlier
      .filter((other) => sameCell(other.cell, next))
      .map((other) => labelsOf(puzzle, other.tile, other.turn)[(side + 2) % 4])
      .filter((facing) => facing !== partnerOf(puzzle, label))
      .map(() => ({ code: "mismatch", cells: [move.cell, next], side }));
  });
}

export function tileClashes(puzzle: EdgesPuzzle, moves: TileMove[]): Clash[] {
  const clashes: Clash[] = [];
  const covered = new Set<string>();
  moves.forEach((move, index) => {
    const cells = [move.cell];
    const earlier = moves.slice(0, index);
    if (covered.has(cellKey(move.cell))) clashes.push({ code: "overlap", cells });
    if (earlier.some(({ tile }) => tile === move.tile)) clashes.push({ code: "too_many", cells });
    if (puzzle.turns === "none" && move.turn !== 0) clashes.push({ code: "forbidden_turn", cells });
    if (isInside(puzzle, move.cell)) clashes.push(...sideClashes(puzzle, move, earlier));
    else clashes.push({ code: "off_board", cells });
    covered.add(cellKey(move.cell));
  });
  return clashes;
}

/** All the tiles one cell further towards `side`; null if one would leave the board. */
export function shifted(puzzle: EdgesPuzzle, moves: TileMove[], side: number): TileMove[] | null {
  const moved = moves.map((move) => ({ ...move, cell: stepTo(move.cell, side) }));
  return moved.every((move) => isInside(puzzle, move.cell)) ? moved : null;
}
