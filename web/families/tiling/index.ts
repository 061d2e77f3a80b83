import { hasCell } from "../../core/cells";
import type { PieceMove, TilesPuzzle } from "../../generated/messages";
import { isSolid } from "../../grids/grid";
import { formKey, orientations } from "../../grids/shapes";
import type { Family } from "../family";
import { art } from "./art";
import { fromBank, series } from "./banked";
import { piecesOf } from "./pieces";
import { gridOf, pieceNamed, rules } from "./rules";
import { link, schema } from "./schema";
import { TilingTable } from "./Table";
import { words } from "./words";

/** A piece of triangles falls apart when it is slid onto a cell that points the other way. */
function drawable(puzzle: TilesPuzzle, { piece, cells }: PieceMove): PieceMove | null {
  const grid = gridOf(puzzle);
  // A cell outside a solid has no layer to be drawn on.
  if (isSolid(grid)) return { piece, cells: cells.filter((cell) => hasCell(puzzle.board, cell)) };
  const forms = orientations(grid, pieceNamed(puzzle, piece).cells, puzzle.turns);
  const isWhole = forms.some((form) => formKey(grid, form) === formKey(grid, cells));
  return isWhole ? { piece, cells } : null;
}

export const tiling: Family<TilesPuzzle, PieceMove> = {
  rules,
  schema,
  link,
  fromBank,
  series,
  art,
  words,
  Table: TilingTable,
  pieces: piecesOf,
  search: {
    rim: 0.4,
    clashes: (_puzzle, _moves, cell, culprits) => [
      { code: "overlap", cells: culprits.length > 0 ? culprits : [cell] },
    ],
    drawable,
  },
  loadDesk: () => import("./desk"),
  loadWorksheet: () => import("./worksheet"),
};
