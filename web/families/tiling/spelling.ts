/** Reads painted cells as pieces. */

import { cellKey, cellSet, hasCell } from "../../core/cells";
import type { Cell, Piece, PieceMove, TilesPuzzle } from "../../generated/messages";
import type { Grid } from "../../grids/grid";
import { formKey, orientations, slide } from "../../grids/shapes";
import { copiesIn, emptyCells, gridOf } from "./rules";

/** The pieces that some paint spells, in order, and the cells after them that spell none yet. */
export interface Spelling {
  moves: PieceMove[];
  rest: Cell[];
}

export class Speller {
  private readonly grid: Grid;
  private readonly forms: { piece: Piece; cells: Cell[]; key: string }[];

  constructor(private readonly puzzle: TilesPuzzle) {
    const grid = gridOf(puzzle);
    this.grid = grid;
    this.forms = puzzle.pieces.flatMap((piece) =>
      orientations(grid, piece.cells, puzzle.turns).map((cells) => ({
        piece,
        cells,
        key: formKey(grid, cells),
      })),
    );
  }

  /**
   * The likeliest reading. Taps don't say where one piece ends, so it may end wherever `isStop`
   * allows. A reading wins if what it leaves can become a piece, and then if it leaves less.
   */
  read(placed: PieceMove[], cells: Cell[], isStop: (cell: Cell) => boolean): Spelling {
    let best = { moves: [] as PieceMove[], rest: cells, cost: Infinity };
    for (const { moves, rest } of this.readings(placed, cells, isStop)) {
      if (rest.length === 0) return { moves, rest };
      const cost = rest.length + (this.canGrow([...placed, ...moves], rest) ? 0 : cells.length);
      if (cost < best.cost) best = { moves, rest, cost };
    }
    return best;
  }

  /** Whether a larger piece has room to cover all of these cells. */
  canGrow(placed: PieceMove[], painted: Cell[]): boolean {
    const free = cellSet(emptyCells(this.puzzle, placed));
    const covers = (cells: Cell[] | null) =>
      cells?.every((cell) => free.has(cellKey(cell))) &&
      painted.every((cell) => hasCell(cells, cell));
    return this.formsLeft(placed).some(
      ({ cells }) =>
        cells.length > painted.length &&
        cells.some((anchor) => covers(slide(this.grid, cells, anchor, painted[0]))),
    );
  }

  /** Larger pieces come first. */
  private *readings(
    placed: PieceMove[],
    cells: Cell[],
    isStop: (cell: Cell) => boolean,
  ): Generator<Spelling> {
    const forms = this.formsLeft(placed);
    for (let end = cells.length; end > 0; end -= 1) {
      const key = isStop(cells[end - 1]) && formKey(this.grid, cells.slice(0, end));
      const form = forms.find((each) => each.key === key);
      if (!form) continue;
      const move = { piece: form.piece.name, cells: cells.slice(0, end) };
      for (const { moves, rest } of this.readings([...placed, move], cells.slice(end), isStop)) {
        yield { moves: [move, ...moves], rest };
      }
    }
    yield { moves: [], rest: cells };
  }

  private formsLeft(placed: PieceMove[]) {
    const isLeft = ({ name, copies }: Piece) => copiesIn(placed, name) < copies;
    const left = new Set(this.puzzle.pieces.filter(isLeft));
    return this.forms.filter(({ piece }) => left.has(piece));
  }
}
