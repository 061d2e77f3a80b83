import { cellKey, cellSet, extentOf, hasCell, isIn, sameCell, withCell } from "../../../core/cells";
import { range } from "../../../core/lists";
import type { Draft } from "../../../desk/draft";
import { cellsIn, freshName, revised } from "../../../desk/draft";
import limits from "../../../generated/limits.json";
import type { Cell, Piece, PieceMove, TilesPuzzle } from "../../../generated/messages";
import type { Grid } from "../../../grids/grid";
import { shownName } from "../letters";
import { fewestOf, gridOf, rules } from "../rules";
import { tidied, wholeBoard } from "../toy";
import type { Goal } from "../words";

export type TilingDraft = Draft<TilesPuzzle, PieceMove>;

/** The numbers of copies that a piece may be required to use. With gaps, it is none or all. */
export const fewestChoices = ({ gaps }: TilesPuzzle, { copies }: Piece): number[] =>
  gaps ? [0, copies] : range(copies + 1);

/** Drops a `fewest` that is the default anyway, or that is no longer one of the choices. */
function withSoundRange(puzzle: TilesPuzzle, piece: Piece): Piece {
  const { fewest, ...plain } = piece;
  if (fewest === undefined || fewest === fewestOf(puzzle, plain)) return plain;
  return fewestChoices(puzzle, piece).includes(fewest) ? piece : plain;
}

/** Drops the labels and choices that are off the board, and all choices if no blocker can move. */
function settled(puzzle: TilesPuzzle): TilesPuzzle {
  const whole = cellSet(wholeBoard(puzzle));
  const isThere = (cell: Cell) => whole.has(cellKey(cell));
  const { blockers = [], labels = [] } = puzzle;
  const choices = blockers.map((cell, at) => {
    const cells = puzzle.choices?.[at].filter(isThere) ?? [];
    return cells.length > 0 ? cells : [cell];
  });
  const mayMove = choices.some((cells, at) => cells.some((cell) => !sameCell(cell, blockers[at])));
  return tidied({
    ...puzzle,
    pieces: puzzle.pieces.map((piece) => withSoundRange(puzzle, piece)),
    labels: labels.filter(({ cell }) => isThere(cell)),
    choices: mayMove ? choices : [],
  });
}

/** As `revised`, but it also drops whatever belongs to a piece or a cell that is gone. */
export function reshaped(draft: TilingDraft, changes: Partial<TilesPuzzle>): TilingDraft {
  const { pieces = draft.puzzle.pieces } = changes;
  const exists = ({ piece }: PieceMove) =>
    pieces.some(({ name, cells }) => name === piece && cells.length > 0);
  const puzzle = settled({ ...draft.puzzle, ...changes });
  return revised(rules, { ...draft, puzzle, given: draft.given.filter(exists) }, {});
}

export const withGoal = (draft: TilingDraft, goal: Goal): TilingDraft =>
  reshaped(draft, {
    gaps: goal === "gaps" || goal === "free",
    spares: goal === "spares" || goal === "free",
  });

export const areaOfPieces = ({ pieces }: TilesPuzzle): number =>
  pieces.reduce((sum, { cells, copies }) => sum + cells.length * copies, 0);

/** A box, or for balls a pyramid, as no ball can rest beyond the layer below. */
export function fullBoard(grid: Grid, frame: number[]): Cell[] {
  const rests = ([layer, row, column]: Cell) => row + layer < frame[1] && column + layer < frame[2];
  return grid.isRound ? cellsIn(frame).filter(rests) : cellsIn(frame);
}

/** New rows come filled, so a rectangle needs no painting. */
export function withFrame(draft: TilingDraft, frame: number[]): TilingDraft {
  const [before, after] = [draft.frame, frame].map((each) => fullBoard(gridOf(draft.puzzle), each));
  const [was, is] = [before, after].map(cellSet);
  const kept = wholeBoard(draft.puzzle).filter(
    (cell) => isIn(frame, cell) && (is.has(cellKey(cell)) || !was.has(cellKey(cell))),
  );
  const known = cellSet([...kept, ...before]);
  const added = after.filter((cell) => !known.has(cellKey(cell)));
  return { ...withBoard(draft, [...kept, ...added]), frame };
}

/** The blockers on these cells stay. */
export function withBoard(draft: TilingDraft, whole: Cell[]): TilingDraft {
  const { blockers = [], choices } = draft.puzzle;
  const board = whole.filter((cell) => !hasCell(blockers, cell));
  const farthest = Math.max(...board.flat()) + limits.blockers;
  const stays = (_: unknown, at: number) =>
    hasCell(whole, blockers[at]) && Math.max(...blockers[at]) <= farthest;
  return reshaped(draft, {
    board,
    blockers: blockers.filter(stays),
    choices: choices?.filter(stays),
  });
}

/** The area where a piece is drawn. It always has room for the piece to grow. */
export function pieceFrame(grid: Grid, cells: Cell[]): number[] {
  if (cells.length === 0) return grid.frames.piece;
  return extentOf(cells).map((length, axis) => Math.max(length + 1, grid.frames.piece[axis]));
}

/** Colours, givens and moves follow their pieces. */
function renamed(draft: TilingDraft, nameFor: (name: string) => string): TilingDraft {
  const { puzzle } = draft;
  const pieces = puzzle.pieces.map((piece) => ({ ...piece, name: nameFor(piece.name) }));
  if (pieces.every(({ name }, at) => name === puzzle.pieces[at].name)) return draft;
  const colours = Object.fromEntries(
    Object.entries(puzzle.colours ?? {}).map(([name, colour]) => [nameFor(name), colour]),
  );
  const [given, moves] = [draft.given, draft.moves].map((placed) =>
    placed.map((move) => ({ ...move, piece: nameFor(move.piece) })),
  );
  return { ...draft, puzzle: { ...puzzle, pieces, colours }, given, moves };
}

/** A changed set is no longer known as a toy's, so the letters on show must first become its names. */
const namedAsShown = (draft: TilingDraft): TilingDraft =>
  renamed(draft, (name) => shownName(draft.puzzle, name));

export const withBeads = (draft: TilingDraft, beads: boolean): TilingDraft =>
  reshaped(namedAsShown(draft), { beads });

export function withPiece(draft: TilingDraft, index: number, changes: Partial<Piece>): TilingDraft {
  const start = changes.name || changes.cells ? namedAsShown(draft) : draft;
  const old = start.puzzle.pieces[index];
  const piece = { ...old, ...changes };
  const named = renamed(start, (name) => (name === old.name ? piece.name : name));
  return reshaped(named, { pieces: named.puzzle.pieces.with(index, piece) });
}

/** Paints one cell of the piece at `index`, or of the board if that is null. */
export function painted(
  draft: TilingDraft,
  index: number | null,
  cell: Cell,
  adding: boolean,
): TilingDraft {
  const { pieces } = draft.puzzle;
  if (index === null) return withBoard(draft, withCell(wholeBoard(draft.puzzle), cell, adding));
  return withPiece(draft, index, { cells: withCell(pieces[index].cells, cell, adding) });
}

/** A piece keeps its name if it has one that is free. */
export function withMorePieces(
  draft: TilingDraft,
  more: { name?: string; cells: Cell[] }[],
): TilingDraft {
  const named = namedAsShown(draft);
  const pieces = [...named.puzzle.pieces];
  for (const { name, cells } of more) {
    const taken = pieces.map((piece) => piece.name);
    pieces.push({ name: freshName(taken, name ? [name] : undefined), cells, copies: 1 });
  }
  return reshaped(named, { pieces });
}

export function withoutPiece(draft: TilingDraft, index: number): TilingDraft {
  const named = namedAsShown(draft);
  return reshaped(named, { pieces: named.puzzle.pieces.toSpliced(index, 1) });
}

export function isFreeName(puzzle: TilesPuzzle, index: number, name: string): boolean {
  const isTaken = puzzle.pieces.some(
    (piece, at) => at !== index && shownName(puzzle, piece.name) === name,
  );
  return !isTaken && /^\P{C}+$/u.test(name);
}
