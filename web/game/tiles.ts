import type { Cell, PieceKind, PieceMove, TilesPuzzle } from "../generated/messages";
import { formKey, orientations, slide } from "./grids";
import { type Clash, cellKey, cellSet } from "./moves";

export function pieceNamed(puzzle: TilesPuzzle, name: string): PieceKind {
  const piece = puzzle.pieces.find((other) => other.name === name);
  if (!piece) throw new Error(`The puzzle has no piece named ${name}`);
  return piece;
}

/** Every place on the board for one form of a piece. Each keeps the order of the form's cells. */
export function placements(puzzle: TilesPuzzle, piece: string, form: Cell[]): PieceMove[] {
  const board = cellSet(puzzle.board);
  return puzzle.board.flatMap((target) => {
    const cells = slide(puzzle.grid, form, form[0], target);
    return cells?.every((cell) => board.has(cellKey(cell))) ? [{ piece, cells }] : [];
  });
}

export function allPlacements(puzzle: TilesPuzzle, piece: PieceKind): PieceMove[] {
  const forms = orientations(puzzle.grid, piece.cells, puzzle.turns);
  return forms.flatMap((form) => placements(puzzle, piece.name, form));
}

function shapeFault(puzzle: TilesPuzzle, move: PieceMove): Clash["code"] | null {
  const { grid } = puzzle;
  const key = formKey(grid, move.cells);
  const matches = (turns: TilesPuzzle["turns"]) =>
    orientations(grid, pieceNamed(puzzle, move.piece).cells, turns).some(
      (form) => formKey(grid, form) === key,
    );
  if (matches(puzzle.turns)) return null;
  return matches("flip") ? "forbidden_turn" : "wrong_shape";
}

export function pieceClashes(puzzle: TilesPuzzle, moves: PieceMove[]): Clash[] {
  const board = cellSet(puzzle.board);
  const covered = new Set<string>();
  const used = new Map<string, number>();
  const clashes: Clash[] = [];
  for (const move of moves) {
    const { cells, piece } = move;
    const copies = (used.get(piece) ?? 0) + 1;
    const fault = shapeFault(puzzle, move);
    clashes.push(
      { code: "off_board", cells: cells.filter((cell) => !board.has(cellKey(cell))) },
      { code: "overlap", cells: cells.filter((cell) => covered.has(cellKey(cell))) },
    );
    if (fault) clashes.push({ code: fault, cells });
    if (copies > pieceNamed(puzzle, piece).copies) clashes.push({ code: "too_many", cells });
    used.set(piece, copies);
    for (const cell of cells) covered.add(cellKey(cell));
  }
  return clashes.filter((clash) => clash.cells.length > 0);
}

export function isTiled(puzzle: TilesPuzzle, moves: PieceMove[]): boolean {
  const filled = moves.flatMap((move) => move.cells).length === puzzle.board.length;
  const allUsed = moves.length === puzzle.pieces.reduce((sum, piece) => sum + piece.copies, 0);
  return (filled || puzzle.gaps) && (allUsed || puzzle.spares);
}
