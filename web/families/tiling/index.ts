import { hasCell } from "../../core/cells";
import type { PieceMove, TilesPuzzle } from "../../generated/messages";
import { isSolid } from "../../grids/grid";
import type { Family } from "../family";
import { art } from "./art";
import { fromBank, series } from "./banked";
import { insights } from "./insights";
import { piecesOf } from "./pieces";
import { gridOf, hasShape, rules } from "./rules";
import { link, schema } from "./schema";
import { TilingTable } from "./Table";
import { words } from "./words";

/** A piece of triangles falls apart when it is slid onto a cell that points the other way. */
function drawable(puzzle: TilesPuzzle, { piece, cells }: PieceMove): PieceMove | null {
  // A cell outside a solid has no layer to be drawn on.
  if (isSolid(gridOf(puzzle)))
    return { piece, cells: cells.filter((cell) => hasCell(puzzle.board, cell)) };
  return hasShape(puzzle, { piece, cells }) ? { piece, cells } : null;
}

export const tiling: Family<TilesPuzzle, PieceMove> = {
  rules,
  schema,
  link,
  fromBank,
  series,
  art,
  words,
  insights,
  guide: ["corner", "covers", "cut_off", "others_fail"],
  failures: ["pocket"],
  Table: TilingTable,
  pieces: piecesOf,
  search: {
    piece: words.occupant,
    rim: 0.4,
    clashes: (_puzzle, _moves, cell, culprits) => [
      { code: "overlap", cells: culprits.length > 0 ? culprits : [cell] },
    ],
    drawable,
  },
  loadDesk: () => import("./desk"),
};
