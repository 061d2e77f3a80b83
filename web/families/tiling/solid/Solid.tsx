import { boxAround, viewBox } from "../../../board/layout";
import { polygonPath } from "../../../board/outline";
import { cellKey, cellSet } from "../../../core/cells";
import { cellsOf } from "../../../core/moves";
import type { Cell, PieceMove, TilesPuzzle } from "../../../generated/messages";
import type { Point } from "../../../grids/points";
import { moveColour } from "../colours";
import "./solid.css";

export interface Block {
  cell: Cell;
  /** None for an empty cell of the board. */
  colour?: string;
}

// The three faces in view, as corners of a unit cube in [layer, row, column].
const FACES = {
  top: ["100", "101", "111", "110"],
  front: ["010", "011", "111", "110"],
  side: ["001", "011", "111", "101"],
};

// A little off the diagonal, so that no cube hides another exactly.
const project = ([layer, row, column]: Cell): Point => [
  0.92 * column - 0.52 * row,
  0.26 * column + 0.46 * row - 0.92 * layer,
];

const faceOf = (cell: Cell, corners: string[]): Point[] =>
  corners.map((corner) => project(cell.map((value, axis) => value + Number(corner[axis]))));

/** A still picture of cubes, which needs no WebGL. `span` is the least width and height shown. */
export function Solid({ blocks, span = 0 }: { blocks: Block[]; span?: number }) {
  // Empty cells go behind all the pieces, which they would otherwise veil.
  const depth = ({ cell, colour }: Block) => (colour ? cell[0] + cell[1] + cell[2] : -1);
  const corners = blocks.flatMap(({ cell }) =>
    Object.values(FACES).flatMap((f) => faceOf(cell, f)),
  );
  const box = boxAround(corners, 0.1);
  const [width, height] = [Math.max(span, box.width), Math.max(span, box.height)];
  const [x, y] = [box.x - (width - box.width) / 2, box.y - (height - box.height) / 2];
  return (
    <svg class="drawing" viewBox={viewBox({ x, y, width, height })} aria-hidden="true">
      {blocks
        .toSorted((a, b) => depth(a) - depth(b))
        .map(({ cell, colour }) => (
          <g key={cellKey(cell)} class={colour ? "block" : "block empty"}>
            {Object.entries(FACES).map(([name, face]) => (
              <g key={name}>
                <path d={polygonPath(faceOf(cell, face))} fill={colour} />
                <path class={`shade ${name}`} d={polygonPath(faceOf(cell, face))} />
              </g>
            ))}
          </g>
        ))}
    </svg>
  );
}

export function emptyCells(puzzle: TilesPuzzle, moves: PieceMove[]): Cell[] {
  const filled = cellSet(moves.flatMap(cellsOf));
  return puzzle.board.filter((cell) => !filled.has(cellKey(cell)));
}

export function blocksOf(puzzle: TilesPuzzle, move: PieceMove): Block[] {
  return move.cells.map((cell) => ({ cell, colour: moveColour(puzzle, move) }));
}

export function SolidBoard({ puzzle, placed }: { puzzle: TilesPuzzle; placed: PieceMove[] }) {
  const empty = emptyCells(puzzle, placed).map((cell) => ({ cell }));
  return <Solid blocks={[...placed.flatMap((move) => blocksOf(puzzle, move)), ...empty]} />;
}
