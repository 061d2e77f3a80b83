import { cellKey, cellSet, inReadingOrder } from "../../core/cells";
import { cellsOf } from "../../core/moves";
import type { Clash, Rules } from "../../core/rules";
import type { Cell, Piece, PieceMove, TilesPuzzle } from "../../generated/messages";
import { GRIDS } from "../../grids";
import type { Grid } from "../../grids/grid";
import { formKey, orientations, slide } from "../../grids/shapes";

export const gridOf = ({ grid }: TilesPuzzle): Grid => GRIDS[grid];

export function pieceNamed(puzzle: TilesPuzzle, name: string): Piece {
  const piece = puzzle.pieces.find((other) => other.name === name);
  if (!piece) throw new Error(`The puzzle has no piece named ${name}`);
  return piece;
}

/** How many copies every solution holds. */
export const fewestOf = ({ spares }: TilesPuzzle, { fewest, copies }: Piece): number =>
  fewest ?? (spares ? 0 : copies);

export const hasRanges = ({ pieces }: TilesPuzzle): boolean =>
  pieces.some(({ fewest }) => fewest !== undefined);

export const copiesIn = (moves: PieceMove[], name: string): number =>
  moves.filter(({ piece }) => piece === name).length;

export function emptyCells({ board }: TilesPuzzle, moves: PieceMove[]): Cell[] {
  const filled = cellSet(moves.flatMap(cellsOf));
  return board.filter((cell) => !filled.has(cellKey(cell)));
}

/** Every place on the board for one form of a piece. Each keeps the order of the form's cells. */
export function placements(puzzle: TilesPuzzle, piece: string, form: Cell[]): PieceMove[] {
  const board = cellSet(puzzle.board);
  return puzzle.board.flatMap((target) => {
    const cells = slide(gridOf(puzzle), form, form[0], target);
    return cells?.every((cell) => board.has(cellKey(cell))) ? [{ piece, cells }] : [];
  });
}

export function allPlacements(puzzle: TilesPuzzle, piece: Piece): PieceMove[] {
  const forms = orientations(gridOf(puzzle), piece.cells, puzzle.turns);
  return forms.flatMap((form) => placements(puzzle, piece.name, form));
}

/** Whether the move's cells are its piece, turned in one of these ways. */
export function hasShape(puzzle: TilesPuzzle, move: PieceMove, turns = puzzle.turns): boolean {
  const grid = gridOf(puzzle);
  const key = formKey(grid, move.cells);
  const forms = orientations(grid, pieceNamed(puzzle, move.piece).cells, turns);
  return forms.some((form) => formKey(grid, form) === key);
}

function pieceClashes(puzzle: TilesPuzzle, moves: PieceMove[]): Clash[] {
  const board = cellSet(puzzle.board);
  const covered = new Set<string>();
  const used = new Map<string, number>();
  const clashes: Clash[] = [];
  for (const move of moves) {
    const { cells, piece } = move;
    const copies = (used.get(piece) ?? 0) + 1;
    clashes.push(
      { code: "off_board", cells: cells.filter((cell) => !board.has(cellKey(cell))) },
      { code: "overlap", cells: cells.filter((cell) => covered.has(cellKey(cell))) },
    );
    if (!hasShape(puzzle, move))
      clashes.push({
        code: hasShape(puzzle, move, "flip") ? "forbidden_turn" : "wrong_shape",
        cells,
      });
    if (copies > pieceNamed(puzzle, piece).copies) clashes.push({ code: "too_many", cells });
    used.set(piece, copies);
    for (const cell of cells) covered.add(cellKey(cell));
  }
  return clashes.filter((clash) => clash.cells.length > 0);
}

function isFull(puzzle: TilesPuzzle, moves: PieceMove[]): boolean {
  const filled = moves.flatMap((move) => move.cells).length === puzzle.board.length;
  const hasEnough = (piece: Piece) => copiesIn(moves, piece.name) >= fewestOf(puzzle, piece);
  return (filled || puzzle.gaps) && puzzle.pieces.every(hasEnough);
}

/** Where no piece is needed and no cell must be filled, the game ends when no more pieces fit. */
function goesOn(puzzle: TilesPuzzle, moves: PieceMove[]): boolean {
  const { gaps, turns, pieces } = puzzle;
  if (!gaps || pieces.some((piece) => fewestOf(puzzle, piece) > 0)) return false;
  const grid = gridOf(puzzle);
  const empty = emptyCells(puzzle, moves);
  const free = cellSet(empty);
  const fits = (form: Cell[]) =>
    empty.some((at) => slide(grid, form, form[0], at)?.every((cell) => free.has(cellKey(cell))));
  return pieces.some(
    ({ name, cells, copies }) =>
      copiesIn(moves, name) < copies && orientations(grid, cells, turns).some(fits),
  );
}

const SHARE_SAMPLED = 0.6;

function sample(puzzle: TilesPuzzle, given: PieceMove[]): PieceMove[] {
  const { turns, board, pieces } = puzzle;
  const grid = gridOf(puzzle);
  const free = cellSet(emptyCells(puzzle, given));
  const box = pieces.map(({ name, cells, copies }) => ({
    name,
    forms: orientations(grid, cells, turns).map(inReadingOrder),
    left: copies - copiesIn(given, name),
  }));
  const moves: PieceMove[] = [];
  for (const target of inReadingOrder(board)) {
    if (free.size <= board.length * (1 - SHARE_SAMPLED)) break;
    for (const piece of box) {
      if (piece.left === 0 || !free.has(cellKey(target))) continue;
      const cells = piece.forms
        .map((form) => slide(grid, form, form[0], target))
        .find((place) => place?.every((cell) => free.has(cellKey(cell))));
      if (!cells) continue;
      moves.push({ piece: piece.name, cells });
      piece.left -= 1;
      for (const cell of cells) free.delete(cellKey(cell));
    }
  }
  return moves;
}

export const rules: Rules<TilesPuzzle, PieceMove> = {
  cells: ({ board }) => board,
  grid: ({ grid }) => grid,
  clashes: pieceClashes,
  isFull,
  goesOn,
  sample,
};
