/** The dead ends that are proved by counting something on the cells. */

import { cellKey } from "../core/cells";
import { classes } from "../core/classes";
import type { Cell, Reason } from "../generated/messages";
import { radiusOf } from "../grids/grid";
import { teaching } from "../text";
import { Label } from "./Label";
import type { Layout } from "./layout";
import { type Mark, mark } from "./Marks";
import { cellsPath } from "./outline";
import styles from "./proofs.module.css";

const tiles = (layout: Layout, cells: Cell[]) =>
  cellsPath(layout, cells, 0.1 * radiusOf(layout, cells[0]), 0.12);

function proof(cells: Cell[], says: (at: number) => string, draw: Mark["draw"]): Mark[] {
  const spoken = new Map(cells.map((cell, at) => [cellKey(cell), says(at)]));
  return mark("proof", cells).map((one) => ({ ...one, spoken, draw }));
}

/** Each cell shows its number, so the depth of colour is only a help to the eye. */
function numbered(cells: Cell[], weights: number[]): Mark[] {
  const values = [...new Set(weights)].sort((a, b) => a - b);
  const [least, most] = [values[0], values[values.length - 1]];
  const digits = Math.max(`${least}`.length, `${most}`.length);
  return proof(
    cells,
    (at) => teaching.proofs.weight(weights[at]),
    (layout) => {
      const size = radiusOf(layout, cells[0]) * Math.min(1.2, 2.5 / digits);
      return values.map((value) => {
        const alike = cells.filter((_, at) => weights[at] === value);
        const depth = `${(100 * (value - least)) / (most - least || 1)}%`;
        return (
          <g
            key={value}
            class={classes(styles.counted, !value && styles.nought)}
            style={{ "--depth": depth }}
          >
            <path d={tiles(layout, alike)} />
            {alike.map((cell) => (
              <Label key={cellKey(cell)} at={layout.centre(cell)} size={size} class="on-colour">
                {`${value}`.replace("-", "−")}
              </Label>
            ))}
          </g>
        );
      });
    },
  );
}

const signed = (sign: "dot" | "ring", cells: Cell[]): Mark[] =>
  proof(
    cells,
    () => teaching.proofs[sign],
    (layout) => {
      const room = radiusOf(layout, cells[0]);
      return (
        <g
          class={classes(styles.counted, sign === "dot" ? styles.withDot : styles.withRing)}
          stroke-width={room / 7}
        >
          <path d={tiles(layout, cells)} />
          {cells.map(layout.centre).map(([x, y]) => (
            <circle key={`${x} ${y}`} cx={x} cy={y} r={room * (sign === "dot" ? 0.26 : 0.44)} />
          ))}
        </g>
      );
    },
  );

/** What a reason's sentence can't be followed without. Most reasons need only an outline. */
export function proofMarks({ code, cells, numbers = [], weights = [] }: Reason): Mark[] {
  const [first, rest] = [cells.slice(0, numbers[0]), cells.slice(numbers[0])];
  if (code === "weights") return numbered(cells, weights);
  if (code === "parity") return signed("dot", cells);
  if (code === "partners") return [...signed("dot", first), ...signed("ring", rest)];
  return [];
}
