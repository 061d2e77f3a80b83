/** Reads painted cells as pieces. */

import { cellKey, cellSet, hasCell } from "../../core/cells";
import type { Cell, Piece, PieceMove, TilesPuzzle } from "../../generated/messages";
import type { Grid } from "../../grids/grid";
import { formKey, orientations, slide } from "../../grids/shapes";
import { copiesIn, emptyCells, gridOf } from "./rules";

// Many small pieces can be read in thousands of ways, so only the likeliest are followed.
const MOST_READINGS = 100;

/** What came after a painted cell: more of the same stroke, or the next gesture, at once or not. */
export type Gap = "none" | "short" | "pause";

/** The pieces that some paint spells, in order. */
export interface Reading {
  moves: PieceMove[];
  /** How many pauses speak for it. None do, unless one comes between every two of its pieces. */
  cues: number;
}

/** The readings, with the likeliest first, and the cells after them that spell no piece yet. */
export interface Spelling {
  readings: Reading[];
  rest: Cell[];
}

const byLikelihood = (a: Reading, b: Reading) => b.cues - a.cues || a.moves.length - b.moves.length;

const isLeft = ({ name, copies }: Piece, placed: PieceMove[]) => copiesIn(placed, name) < copies;

export class Speller {
  private readonly grid: Grid;
  private readonly forms: { piece: Piece; cells: Cell[]; key: string }[];
  private readonly sizes: number[];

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
    this.sizes = [...new Set(puzzle.pieces.map(({ cells }) => cells.length))].sort((a, b) => a - b);
  }

  /**
   * Taps don't say where one piece ends, so it may end at any gap. This gives the readings of all
   * the cells or, with none, one that leaves the fewest, and if possible the start of a piece.
   */
  read(placed: PieceMove[], cells: Cell[], gapAfter: (cell: Cell) => Gap): Spelling {
    const upTo = this.readingsUpTo(placed, cells, gapAfter);
    if (upTo[cells.length].length > 0) return { readings: upTo[cells.length], rest: [] };
    const partial = upTo
      .flatMap((readings, end) => readings.toReversed().map((reading) => ({ reading, end })))
      .reverse();
    const { reading, end } =
      partial.find(
        ({ reading, end }) =>
          cells.length - end < Math.max(...this.sizes) &&
          this.canGrow([...placed, ...reading.moves], cells.slice(end)),
      ) ?? partial[0];
    return { readings: [reading], rest: cells.slice(end) };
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

  /** For each number of the first cells, the readings of just those. */
  private readingsUpTo(placed: PieceMove[], cells: Cell[], gapAfter: (cell: Cell) => Gap) {
    const upTo: Reading[][] = [[{ moves: [], cues: 0 }]];
    for (const [at, cell] of cells.entries()) {
      const starts = gapAfter(cell) === "none" ? [] : this.sizes.map((size) => at + 1 - size);
      const readings = starts
        .filter((start) => upTo[start]?.length)
        .flatMap((start) => {
          const part = cells.slice(start, at + 1);
          const isCued = start > 0 && gapAfter(cells[start - 1]) === "pause";
          const key = formKey(this.grid, part);
          const alike = this.forms.filter((form) => form.key === key).map(({ piece }) => piece);
          return upTo[start].flatMap((before) => {
            const piece = alike.find((each) => isLeft(each, [...placed, ...before.moves]));
            if (!piece) return [];
            const moves = [...before.moves, { piece: piece.name, cells: part }];
            const isSteady = isCued && before.cues === before.moves.length - 1;
            return { moves, cues: isSteady ? before.cues + 1 : 0 };
          });
        });
      upTo.push(readings.sort(byLikelihood).slice(0, MOST_READINGS));
    }
    return upTo;
  }

  private formsLeft(placed: PieceMove[]) {
    const left = new Set(this.puzzle.pieces.filter((piece) => isLeft(piece, placed)));
    return this.forms.filter(({ piece }) => left.has(piece));
  }
}
