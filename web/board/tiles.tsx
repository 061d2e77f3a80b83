import { distance, mean } from "../game/grids";
import { cellKey } from "../game/moves";
import type { Cell } from "../generated/messages";
import { Label } from "./Label";
import type { Geometry, Layout } from "./layout";
import { fitName } from "./names";
import { cellsPath, outline } from "./outline";

/** Words printed on the board, such as a calendar's. A window is a cell that stays in view. */
export interface Caption {
  cell: Cell;
  text: string;
  window: boolean;
}

export function Wells({ layout, captions = [] }: { layout: Layout; captions?: Caption[] }) {
  const windows = captions.filter((caption) => caption.window).map((caption) => caption.cell);
  return (
    <>
      <path class="frame" d={outline(layout, [...layout.cells, ...windows], -0.14, 0.3)} />
      <path class="wells" d={cellsPath(layout, layout.cells, 0.035, 0.12)} />
      <path class="windows" d={cellsPath(layout, windows, 0.1, 0.4)} />
      {captions.map(({ cell, text, window }) => (
        <Label
          key={cellKey(cell)}
          at={layout.centre(cell)}
          size={0.3}
          class={window ? "in-window" : "quiet caption"}
        >
          {text}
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

export function Piece({ geometry, cells, colour, name, nameEverywhere }: PieceProps) {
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
