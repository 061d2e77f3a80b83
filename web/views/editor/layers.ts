import { boxAround, type Layout } from "../../board/layout";
import type { Point } from "../../game/grids";
import { range } from "../../game/moves";
import type { Cell } from "../../generated/messages";

/** Rearranges a whole box of cubes into a square of layers, to make its cells larger. */
export function layersInSquare(layout: Layout, [layers, rows, columns]: number[]): Layout {
  const across = Math.ceil(Math.sqrt(layers));
  const layerOrigins = range(layers).map(
    (at): Point => [(at % across) * (columns + 0.7), Math.floor(at / across) * (rows + 1.1)],
  );
  const moved = ([layer]: Cell, [x, y]: Point): Point => [
    x - layout.layerOrigins[layer][0] + layerOrigins[layer][0],
    y - layout.layerOrigins[layer][1] + layerOrigins[layer][1],
  ];
  const corners = (cell: Cell) => layout.corners(cell).map((corner) => moved(cell, corner));
  const firstCaption: Point = [0, -1.1];
  return {
    cells: layout.cells,
    rows: range(layers * rows).map((at) => layout.cells.slice(at * columns, (at + 1) * columns)),
    centre: (cell) => moved(cell, layout.centre(cell)),
    corners,
    box: boxAround([...layout.cells.flatMap(corners), firstCaption], 0.24),
    layerOrigins,
  };
}
