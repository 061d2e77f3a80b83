import * as v from "valibot";
import { extentOf, isIn } from "../../core/cells";
import type { LinkForm } from "../../core/linkForm";
import { fields, packCells, unpackCells } from "../../core/linkForm";
import { range } from "../../core/lists";
import type { Schema } from "../../core/schema";
import { areShort, between, cellSchema, distinctCells, nameSchema } from "../../core/schema";
import limits from "../../generated/limits.json";
import type { Cell, GridName, Piece, PieceMove, TilesPuzzle } from "../../generated/messages";
import { GRIDS } from "../../grids";
import { isSolid } from "../../grids/grid";
import { cornered, toCorner } from "../../grids/shapes";
import { gridOf, pieceNamed } from "./rules";
import {
  isToy,
  isToyCoherent,
  packToy,
  tidied,
  toyEntries,
  unpackToy,
  wholeBoard,
  withBoardSlid,
} from "./toy";

const MOST_ON_PAGE = {
  boardCells: 2500,
  span: 200,
  pieces: 200,
  coveredCells: 5000,
  // The board's cells times the pieces' cells. Solids try all their turns at once.
  flatWork: 1_000_000,
  solidWork: 100_000,
};

const gridName = v.picklist(Object.keys(GRIDS) as GridName[]);
const piece = v.object({
  name: nameSchema,
  cells: v.pipe(distinctCells, v.nonEmpty()),
  copies: between(1, limits.boardCells),
  fewest: v.optional(between(0, limits.boardCells)),
});

function isCoherent(puzzle: TilesPuzzle, placed: PieceMove[]): boolean {
  const { turns, gaps, board, pieces } = puzzle;
  const grid = gridOf(puzzle);
  const drawn = pieces.flatMap(({ cells }) => cells);
  const names = new Set(pieces.map(({ name }) => name));
  const space = range(grid.dimensions).fill(limits.boardCells);
  const [layers] = extentOf(board);
  const hasLayer = ([layer]: Cell) => !isSolid(grid) || (layer >= 0 && layer < layers);
  return (
    board.every((cell) => isIn(space, cell)) &&
    drawn.length <= limits.pieceCells &&
    drawn.every(({ length }) => length === grid.dimensions) &&
    names.size === pieces.length &&
    pieces.every(
      ({ fewest = 0, copies }) => fewest === 0 || fewest === copies || (fewest < copies && !gaps),
    ) &&
    isToyCoherent(puzzle) &&
    !(isSolid(grid) && turns === "flip") &&
    placed.every((move) => names.has(move.piece) && move.cells.every(hasLayer))
  );
}

function fitsOnPage(puzzle: TilesPuzzle, placed: PieceMove[]): boolean {
  const { board, pieces, choices = [] } = puzzle;
  const most = MOST_ON_PAGE;
  const drawn = pieces.flatMap(({ cells }) => cells);
  const sizeOf = ({ piece, cells }: PieceMove) =>
    Math.max(cells.length, pieceNamed(puzzle, piece).cells.length);
  return (
    board.length <= most.boardCells &&
    pieces.length <= most.pieces &&
    areShort(pieces.map(({ name }) => name)) &&
    drawn.length <= most.coveredCells &&
    choices.flat().length <= most.coveredCells &&
    [...wholeBoard(puzzle), ...drawn].flat().every((value) => Math.abs(value) < most.span) &&
    board.length * drawn.length <= (isSolid(gridOf(puzzle)) ? most.solidWork : most.flatWork) &&
    placed.reduce((sum, move) => sum + sizeOf(move), 0) <= most.coveredCells
  );
}

export function withPiecesCornered(puzzle: TilesPuzzle): TilesPuzzle {
  const slid = (cells: Cell[]) => (cells.length > 0 ? cornered(gridOf(puzzle), cells) : cells);
  return { ...puzzle, pieces: puzzle.pieces.map((each) => ({ ...each, cells: slid(each.cells) })) };
}

const isDrawn = ({ cells }: Piece) => cells.length > 0;

export const schema: Schema<TilesPuzzle, PieceMove> = {
  puzzle: v.object({
    kind: v.literal("tiles"),
    grid: gridName,
    turns: v.picklist(["flip", "rotate", "none"]),
    gaps: v.boolean(),
    spares: v.boolean(),
    board: v.pipe(distinctCells, v.nonEmpty(), v.maxLength(limits.boardCells)),
    pieces: v.pipe(v.array(piece), v.nonEmpty()),
    ...toyEntries,
  }),
  move: v.strictObject({ piece: nameSchema, cells: v.pipe(v.array(cellSchema), v.nonEmpty()) }),
  isCoherent,
  fitsOnPage,
  drafts: {
    isFinished: ({ board, pieces }) => board.length > 0 && pieces.some(isDrawn),
    padded(puzzle) {
      const origin = range(gridOf(puzzle).dimensions).fill(0);
      const some = (cells: Cell[]) => (cells.length === 0 ? [origin] : cells);
      const box =
        puzzle.pieces.length === 0 ? [{ name: "?", cells: [], copies: 1 }] : puzzle.pieces;
      const pieces = box.map((each) => ({ ...each, cells: some(each.cells) }));
      const pastBlockers = origin.map(() => Math.max(-1, ...(puzzle.blockers ?? []).flat()) + 1);
      return {
        ...puzzle,
        board: puzzle.board.length === 0 ? [pastBlockers] : puzzle.board,
        pieces,
      };
    },
    pruned: (puzzle) => tidied({ ...puzzle, pieces: puzzle.pieces.filter(isDrawn) }),
    cornered({ puzzle, given, moves }) {
      const slide = toCorner(gridOf(puzzle), wholeBoard(puzzle));
      const slid = (move: PieceMove) => ({ ...move, cells: move.cells.map(slide) });
      return {
        puzzle: withBoardSlid(withPiecesCornered(puzzle), slide),
        given: given.map(slid),
        moves: moves.map(slid),
      };
    },
    uncornered(puzzle, moves) {
      const grid = gridOf(puzzle);
      const step = toCorner(grid, wholeBoard(puzzle))(range(grid.dimensions).fill(0));
      const back = (cell: Cell) => cell.map((value, axis) => value - step[axis]);
      return moves.map((move) => ({ ...move, cells: move.cells.map(back) }));
    },
  },
};

export const link: LinkForm<TilesPuzzle, PieceMove> = {
  pack(puzzle) {
    const { grid, turns, gaps, spares, board, pieces } = puzzle;
    const box = pieces.map(({ name, copies, fewest, cells }) => [
      name,
      fewest === undefined ? copies : [fewest, copies],
      packCells(cells),
    ]);
    return [
      grid,
      turns,
      gaps,
      spares,
      packCells(board),
      box,
      ...(isToy(puzzle) ? [packToy(puzzle)] : []),
    ];
  },
  packMove: ({ piece, cells }) => [piece, packCells(cells)],
  unpack(packed) {
    const [grid, turns, gaps, spares, board, box, toy] = fields(packed, packed.length > 6 ? 7 : 6);
    const cellsIn = (steps: unknown) =>
      unpackCells(steps, GRIDS[v.parse(gridName, grid)].dimensions);
    const pieces = v.parse(v.array(v.unknown()), box).map((each) => {
      const [name, copies, cells] = fields(each, 3);
      if (!Array.isArray(copies)) return { name, copies, cells: cellsIn(cells) };
      const [fewest, most] = fields(copies, 2);
      return { name, copies: most, fewest, cells: cellsIn(cells) };
    });
    function unpackMove(move: unknown) {
      const [piece, cells] = fields(move, 2);
      return { piece, cells: cellsIn(cells) };
    }
    const plain = { grid, turns, gaps, spares, board: cellsIn(board), pieces } as TilesPuzzle;
    return { puzzle: packed.length > 6 ? unpackToy(plain, toy) : plain, unpackMove };
  },
};
