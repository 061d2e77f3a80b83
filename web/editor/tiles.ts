import type { Cell, GridName, PieceKind, TilesPuzzle } from "../generated/messages";
import { cellsIn, type Draft, extentOf, freshName, isIn } from "./draft";
import { revised, withCell } from "./revise";

type Tiles = Draft<TilesPuzzle>;

export const GOALS = ["exact", "gaps", "spares"] as const;
export type Goal = (typeof GOALS)[number];

const PIECE_FRAMES: Record<GridName, number[]> = {
  square: [6, 6],
  hex: [5, 5],
  triangle: [4, 8],
  cube: [3, 4, 4],
};

export const goalOf = ({ gaps, spares }: TilesPuzzle): Goal =>
  gaps ? "gaps" : spares ? "spares" : "exact";

export const withGoal = (draft: Tiles, goal: Goal): Tiles =>
  revised(draft, { gaps: goal === "gaps", spares: goal === "spares" });

export const areaOfPieces = ({ pieces }: TilesPuzzle): number =>
  pieces.reduce((sum, { cells, copies }) => sum + cells.length * copies, 0);

/** New rows come filled, so a rectangle needs no painting. */
export function withFrame(draft: Tiles, frame: number[]): Tiles {
  const kept = draft.puzzle.board.filter((cell) => isIn(frame, cell));
  const added = cellsIn(frame).filter((cell) => !isIn(draft.frame, cell));
  return { ...withBoard(draft, [...kept, ...added]), frame };
}

export const withBoard = (draft: Tiles, board: Cell[]): Tiles => revised(draft, { board });

/** The area where a piece is drawn. It always has room for the piece to grow. */
export function pieceFrame(grid: GridName, cells: Cell[]): number[] {
  if (cells.length === 0) return PIECE_FRAMES[grid];
  return extentOf(cells).map((length, axis) => Math.max(length + 1, PIECE_FRAMES[grid][axis]));
}

export function withPiece(draft: Tiles, index: number, changes: Partial<PieceKind>): Tiles {
  const { pieces } = draft.puzzle;
  const [old, piece] = [pieces[index], { ...pieces[index], ...changes }];
  const given = draft.given.map((move) =>
    "piece" in move && move.piece === old.name ? { ...move, piece: piece.name } : move,
  );
  return revised({ ...draft, given }, { pieces: pieces.with(index, piece) });
}

/** Paints one cell of the piece at `index`, or of the board if that is null. */
export function painted(draft: Tiles, index: number | null, cell: Cell, adding: boolean): Tiles {
  const { board, pieces } = draft.puzzle;
  if (index === null) return withBoard(draft, withCell(board, cell, adding));
  return withPiece(draft, index, { cells: withCell(pieces[index].cells, cell, adding) });
}

/** A piece keeps its name if it has one that is free. */
export function withMorePieces(draft: Tiles, more: { name?: string; cells: Cell[] }[]): Tiles {
  const pieces = [...draft.puzzle.pieces];
  for (const { name, cells } of more) {
    const taken = pieces.map((piece) => piece.name);
    pieces.push({ name: freshName(taken, name ? [name] : undefined), cells, copies: 1 });
  }
  return revised(draft, { pieces });
}

export const withoutPiece = (draft: Tiles, index: number): Tiles =>
  revised(draft, { pieces: draft.puzzle.pieces.toSpliced(index, 1) });

export function isFreeName({ pieces }: TilesPuzzle, index: number, name: string): boolean {
  const isTaken = pieces.some((piece, at) => at !== index && piece.name === name);
  return !isTaken && /^\P{C}+$/u.test(name);
}
