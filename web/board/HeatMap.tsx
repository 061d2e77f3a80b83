import { cellKey } from "../core/cells";
import type { Cell } from "../generated/messages";
import { Label } from "./Label";
import type { Layout } from "./layout";
import { cellsPath } from "./outline";

export interface CellHeat {
  cell: Cell;
  solutions: number;
}

interface Props {
  layout: Layout;
  cells: CellHeat[];
  estimated: boolean;
  write(solutions: number): string;
}

/** Each cell shows its count, so the depth of colour is only a help to the eye. */
export function HeatMap({ layout, cells, estimated, write }: Props) {
  const most = Math.max(...cells.map(({ solutions }) => solutions));
  const span = Math.min(layout.box.width, layout.box.height);
  // Few cells mean large ones, which need less of their width for a number.
  const size = Math.min(estimated ? 0.27 : 0.3, 0.04 + 0.045 * span);
  return (
    <g class={estimated ? "heat estimated" : "heat"}>
      {cells.map(({ cell, solutions }) => (
        <g key={cellKey(cell)} style={{ "--heat": `${Math.round((100 * solutions) / most)}%` }}>
          <path d={cellsPath(layout, [cell], 0.12, 0.16)} />
          <Label at={layout.centre(cell)} size={size} class="on-colour">
            {write(solutions)}
          </Label>
        </g>
      ))}
    </g>
  );
}
