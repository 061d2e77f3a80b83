import { boxAround, viewBox } from "../../../board/layout";
import type { Cell, Piece, TilesPuzzle } from "../../../generated/messages";
import type { Grid } from "../../../grids/grid";
import { isSolid } from "../../../grids/grid";
import { pieceColour } from "../colours";
import { PieceShape } from "../PieceShape";
import { gridOf } from "../rules";
import { Solid } from "../solid/Solid";

interface Props {
  grid: Grid;
  cells: Cell[];
  colour: string;
  beads?: boolean;
}

// Small shapes are not blown up to fill the picture, so that sizes can be compared.
const LEAST_SPAN = 3.6;

export function ShapePicture({ grid, cells, colour, beads }: Props) {
  if (cells.length === 0) return null;
  if (isSolid(grid)) {
    return <Solid grid={grid} blocks={cells.map((cell) => ({ cell, colour }))} span={LEAST_SPAN} />;
  }
  const corners = cells.flatMap(grid.corners);
  const { width, height } = boxAround(corners, 0);
  const box = boxAround(corners, Math.max(0, LEAST_SPAN - Math.max(width, height)) / 2);
  return (
    <svg class="drawing" viewBox={viewBox(box)} aria-hidden="true">
      <PieceShape geometry={grid} cells={cells} colour={colour} beads={beads} />
    </svg>
  );
}

export function PiecePicture({ puzzle, piece }: { puzzle: TilesPuzzle; piece: Piece }) {
  const look = { colour: pieceColour(puzzle, piece.name), beads: puzzle.beads };
  return <ShapePicture grid={gridOf(puzzle)} cells={piece.cells} {...look} />;
}
