import { useMemo } from "preact/hooks";
import { translate } from "../../board/Label";
import type { Cell, Piece, PieceMove, TilesPuzzle } from "../../generated/messages";
import type { Grid } from "../../grids/grid";
import { centroid, isSolid } from "../../grids/grid";
import { distance } from "../../grids/points";
import type { Pose } from "../../grids/shapes";
import { allowedPoses, formKey, posed, UPRIGHT } from "../../grids/shapes";
import { Loose } from "../../table/Loose";
import type { FlatPieces } from "../../table/pieces";
import { pieceColour } from "./colours";
import { inShownOrder, shownName } from "./letters";
import { PieceShape } from "./PieceShape";
import { gridOf, pieceNamed, placements } from "./rules";
import { blocksOf, Solid } from "./solid/Solid";
import { describePiece } from "./words";

// Wide enough for a piece of four cubes, so that small pieces are all drawn to one scale.
const SOLID_SPAN = 4;

function reachOf(grid: Grid, pieces: Piece[]): number {
  const reaches = pieces.flatMap(({ cells }) => {
    const middle = centroid(grid, cells);
    return cells.flatMap(grid.corners).map((corner) => distance(corner, middle));
  });
  return Math.max(1.2, ...reaches);
}

/** Outlines are slow to trace, so it is kept while the piece turns. */
function Centred({ puzzle, name }: { puzzle: TilesPuzzle; name: string }) {
  const colour = pieceColour(puzzle, name);
  return useMemo(() => {
    const { cells } = pieceNamed(puzzle, name);
    const [x, y] = centroid(gridOf(puzzle), cells);
    return (
      <g transform={translate([-x, -y])}>
        <PieceShape geometry={gridOf(puzzle)} cells={cells} colour={colour} beads={puzzle.beads} />
      </g>
    );
  }, [puzzle, name, colour]);
}

export function piecesOf(puzzle: TilesPuzzle): FlatPieces<PieceMove> {
  const grid = gridOf(puzzle);
  const reach = reachOf(grid, puzzle.pieces);
  const formOf = (name: string, pose: Pose) => posed(grid, pieceNamed(puzzle, name).cells, pose);
  return {
    grid,
    turns: puzzle.turns,
    stock: new Map(inShownOrder(puzzle).map(({ name, copies }) => [name, copies])),
    subject: "piece",
    named: isSolid(grid) || puzzle.pieces.length > 1,
    shownName: (name) => shownName(puzzle, name),
    nameOf: ({ piece }) => piece,
    poseOf({ piece, cells }) {
      const key = formKey(grid, cells);
      const matches = (pose: Pose) => formKey(grid, formOf(piece, pose)) === key;
      return allowedPoses(grid, puzzle.turns).find(matches) ?? UPRIGHT;
    },
    placements(name, pose) {
      const form = formOf(name, pose);
      const middle = centroid(grid, form);
      const offset = (cell: Cell) => distance(grid.centre(cell), middle);
      return placements(
        puzzle,
        name,
        form.toSorted((a, b) => offset(a) - offset(b)),
      );
    },
    describe: (name, pose) => describePiece(grid, shownName(puzzle, name), formOf(name, pose)),
    draw: (name, pose, cellPixels) =>
      isSolid(grid) ? (
        <Solid
          grid={grid}
          blocks={blocksOf(puzzle, { piece: name, cells: formOf(name, pose) })}
          span={SOLID_SPAN}
        />
      ) : (
        <Loose grid={grid} reach={reach} pose={pose} cellPixels={cellPixels}>
          <Centred puzzle={puzzle} name={name} />
        </Loose>
      ),
  };
}
