import { boxAround, flatGeometry, viewBox } from "../../board/layout";
import { Solid } from "../../board/Solid";
import { Piece } from "../../board/tiles";
import type { Cell, GridName } from "../../generated/messages";

interface Props {
  grid: GridName;
  cells: Cell[];
  colour: string;
}

// Small shapes are not blown up to fill the picture, so that sizes can be compared.
const LEAST_SPAN = 3.6;

export function ShapePicture({ grid, cells, colour }: Props) {
  if (cells.length === 0) return null;
  if (grid === "cube") {
    return <Solid blocks={cells.map((cell) => ({ cell, colour }))} span={LEAST_SPAN} />;
  }
  const geometry = flatGeometry(grid);
  const corners = cells.flatMap(geometry.corners);
  const { width, height } = boxAround(corners, 0);
  const box = boxAround(corners, Math.max(0, LEAST_SPAN - Math.max(width, height)) / 2);
  return (
    <svg class="drawing" viewBox={viewBox(box)} aria-hidden="true">
      <Piece geometry={geometry} cells={cells} colour={colour} />
    </svg>
  );
}
