import { inReadingOrder, shapeKey } from "../../core/cells";
import type { Cell, Position, TilesPuzzle } from "../../generated/messages";
import { GRIDS } from "../../grids";
import { cornered, orientations } from "../../grids/shapes";
import type { Family } from "../family";

export const series: Family<TilesPuzzle>["series"] = {
  tiles: {
    generators: ["pentominoes-6x10"],
    tint: "#1c9f8c",
    knownAs: "pentominoes polyominoes tiling",
    holds: () => true,
  },
};

/** The same however the piece lies in the answer, so that the tray gives nothing away. */
function restingShape(cells: Cell[]): Cell[] {
  const forms = orientations(GRIDS.square, cells, "flip");
  return forms
    .map((form) => inReadingOrder(cornered(GRIDS.square, form)))
    .reduce((least, form) => (shapeKey(form) < shapeKey(least) ? form : least));
}

/** `ROW/ROW/…`: the solved board, with a letter for each piece. A capital is a given. */
export function fromBank([drawing]: string[]): Position {
  const rows = drawing.split("/").map((row) => [...row]);
  const board = rows.flatMap((row, r) => row.flatMap((mark, c) => (mark === "." ? [] : [[r, c]])));
  const drawnAs = (...marks: string[]) => board.filter(([r, c]) => marks.includes(rows[r][c]));
  const names = [...new Set(board.map(([r, c]) => rows[r][c].toUpperCase()))].sort();
  const pieces = names.map((name) => ({
    name,
    cells: restingShape(drawnAs(name, name.toLowerCase())),
    copies: 1,
  }));
  return {
    puzzle: {
      kind: "tiles",
      grid: "square",
      turns: "flip",
      gaps: false,
      spares: false,
      board,
      pieces,
    },
    given: names
      .map((piece) => ({ piece, cells: drawnAs(piece) }))
      .filter(({ cells }) => cells.length > 0),
    moves: [],
  };
}
