import { Label } from "../../board/Label";
import type { Layout } from "../../board/layout";
import { fitName } from "../../board/names";
import { cellsPath, outline } from "../../board/outline";
import type { Art } from "../../board/Scene";
import { Stitch } from "../../board/Scene";
import { cellKey, hasCell } from "../../core/cells";
import type { Cell, PieceMove, TilesPuzzle } from "../../generated/messages";
import type { Geometry } from "../../grids/grid";
import { isSolid } from "../../grids/grid";
import { distance, mean } from "../../grids/points";
import { moveColour } from "./colours";
import { isDate, printOf, shownLabel } from "./labels";
import { gridOf } from "./rules";
import { SolidBoard } from "./solid/Solid";

function Wells({ puzzle, layout }: { puzzle: TilesPuzzle; layout: Layout }) {
  const { labels, blockers } = printOf(puzzle);
  const windows = labels
    .filter(({ cell, text }) => hasCell(blockers, cell) && isDate(labels, text))
    .map(({ cell }) => cell);
  return (
    <>
      <path class="frame" d={outline(layout, [...layout.cells, ...blockers], -0.14, 0.3)} />
      <path class="wells" d={cellsPath(layout, layout.cells, 0.035, 0.12)} />
      <path class="windows" d={cellsPath(layout, windows, 0.1, 0.4)} />
      {labels.map(({ cell, text }) => (
        <Label
          key={cellKey(cell)}
          at={layout.centre(cell)}
          size={0.3}
          class={hasCell(windows, cell) ? "in-window" : "quiet caption"}
        >
          {shownLabel(text)}
        </Label>
      ))}
    </>
  );
}

interface PieceProps {
  geometry: Geometry;
  cells: Cell[];
  colour: string;
  name?: string;
  /** Names every cell, for a piece whose parts lie apart on several layers. */
  nameEverywhere?: boolean;
}

export function PieceShape({ geometry, cells, colour, name, nameEverywhere }: PieceProps) {
  const centres = cells.map(geometry.centre);
  const middle = mean(centres);
  const byReach = centres.toSorted((a, b) => distance(a, middle) - distance(b, middle));
  const label = name === undefined ? null : fitName(name, 0.34, 0.75);
  return (
    <>
      <path class="piece" d={outline(geometry, cells, 0.04, 0.2)} fill={colour} />
      <path class="piece-cells" d={cellsPath(geometry, cells, 0.17, 0.14)} />
      {label &&
        byReach.slice(0, nameEverywhere ? undefined : 1).map((at) => (
          <Label key={cellKey(at)} at={at} size={label.size} class="on-colour">
            {label.shown}
          </Label>
        ))}
    </>
  );
}

export const art: Art<TilesPuzzle, PieceMove> = {
  Ground: Wells,
  MoveArt: ({ puzzle, layout, move, given }) => (
    <>
      <PieceShape
        geometry={layout}
        cells={move.cells}
        colour={moveColour(puzzle, move)}
        name={puzzle.pieces.length > 1 ? move.piece : undefined}
        nameEverywhere={isSolid(gridOf(puzzle))}
      />
      {given && <Stitch geometry={layout} cells={move.cells} />}
    </>
  ),
  solid: (puzzle, placed) =>
    isSolid(gridOf(puzzle)) && <SolidBoard puzzle={puzzle} placed={placed} />,
};
