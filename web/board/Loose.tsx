import { useMemo } from "preact/hooks";
import { centroid, distance, type FlatGrid, LATTICES, type Pose } from "../game/grids";
import { pieceNamed } from "../game/tiles";
import type { EdgesPuzzle, TilesPuzzle } from "../generated/messages";
import { Tile } from "./edges";
import { translate } from "./Label";
import { flatGeometry } from "./layout";
import { pieceColour } from "./palette";
import { Piece } from "./tiles";

interface Props {
  puzzle: TilesPuzzle | EdgesPuzzle;
  grid: FlatGrid;
  name: string;
  pose: Pose;
}

/** Half the width of a square that holds any of the pieces, however it is turned. */
function reachOf(puzzle: Props["puzzle"], grid: FlatGrid): number {
  if (puzzle.kind === "edges") return 0.52;
  const { corners } = flatGeometry(grid);
  const reaches = puzzle.pieces.flatMap(({ cells }) => {
    const middle = centroid(grid, cells);
    return cells.flatMap(corners).map((corner) => distance(corner, middle));
  });
  return Math.max(1.2, ...reaches);
}

function CentredPiece({ puzzle, grid, name }: Omit<Props, "pose"> & { puzzle: TilesPuzzle }) {
  const { cells } = pieceNamed(puzzle, name);
  const [x, y] = centroid(grid, cells);
  return (
    <g transform={translate([-x, -y])}>
      <Piece geometry={flatGeometry(grid)} cells={cells} colour={pieceColour(puzzle, name)} />
    </g>
  );
}

/** A piece off the board. It fills its parent, unless `cellPixels` sets its scale. */
export function Loose({ puzzle, grid, name, pose, cellPixels }: Props & { cellPixels?: number }) {
  const reach = useMemo(() => reachOf(puzzle, grid), [puzzle, grid]);
  const piece = useMemo(
    () => puzzle.kind === "tiles" && <CentredPiece puzzle={puzzle} grid={grid} name={name} />,
    [puzzle, grid, name],
  );
  const degrees = (360 * pose.turn) / LATTICES[grid].turnsPerCircle;
  const size = cellPixels && `${2 * reach * cellPixels}px`;
  return (
    <svg
      class="drawing"
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      style={{ width: size, height: size }}
      aria-hidden="true"
    >
      <g
        class="posed"
        style={{ transform: `scaleX(${pose.flipped ? -1 : 1}) rotate(${degrees}deg)` }}
      >
        {puzzle.kind === "edges" ? (
          <Tile puzzle={puzzle} tile={Number(name)} turn={pose.turn} />
        ) : (
          piece
        )}
      </g>
    </svg>
  );
}
