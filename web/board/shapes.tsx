/** The marks of a hint, and of the notes that look like them. */

import { cellKey, rectangle } from "../core/cells";
import type { Cell } from "../generated/messages";
import type { Point } from "../grids/points";
import { Label, translate } from "./Label";
import type { Layout } from "./layout";
import { badgeScale, type Mark, nudged } from "./Marks";
import { outline } from "./outline";
import styles from "./shapes.module.css";

const WAY_COLOURS = ["#1c2f8f", "#a3134f", "#0b6040", "#22222a", "#6a2bb0", "#8a4300"];

function Way({ points, among: [index, count] }: { points: Point[]; among: [number, number] }) {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const size = Math.min(0.46, 0.96 / columns);
  const place: Point = [
    size * ((index % columns) - (columns - 1) / 2),
    size * (Math.floor(index / columns) - (rows - 1) / 2),
  ];
  return (
    <g>
      {points.map((point) => (
        <g key={cellKey(point)} transform={translate(nudged(point, place))}>
          <circle r={0.48 * size} fill={WAY_COLOURS[index % WAY_COLOURS.length]} />
          <Label at={[0, 0]} size={0.8 * size} class="on-tag">
            {String.fromCharCode("a".charCodeAt(0) + index)}
          </Label>
        </g>
      ))}
    </g>
  );
}

/** Each of so many ways has its own letter, and its own place in a square. */
export const way = (cells: Cell[], among: [index: number, count: number]): Mark => ({
  kind: "way",
  cells,
  draw: (layout) => <Way points={cells.map(layout.centre)} among={among} />,
});

/** Light and square, where a move's number is dark and round. */
function Count({ layout, cell, children }: { layout: Layout; cell: Cell; children: string }) {
  const at = nudged(layout.centre(cell), [-0.12, 0.28]);
  const width = 8 + 9 * children.length;
  return (
    <g class={`tag ${styles.count}`} transform={`${translate(at)} scale(${badgeScale(layout)})`}>
      <rect x={-width / 2} y="-11" width={width} height="22" rx="2" />
      <Label at={[0, 0]} size={15} class="on-tag">
        {children}
      </Label>
    </g>
  );
}

export const group = (cells: Cell[], count?: string): Mark => ({
  kind: "group",
  cells,
  draw: (layout) => (
    <>
      <path class={styles.darkBoardCasing} d={outline(layout, cells, 0.12, 0.14)} />
      <path class={`mark ${styles.group}`} d={outline(layout, cells, 0.12, 0.14)} />
      {count && cells.length > 0 && (
        <Count layout={layout} cell={cells[0]}>
          {count}
        </Count>
      )}
    </>
  ),
});

/** Whether the squares all touch, so that they hold one star at most. */
export const isBlock = (cells: Cell[]): boolean =>
  cells.every((a) => cells.every((b) => a[0] - b[0] < 2 && a[1] - b[1] < 2));

/** Two squares that meet at a corner would not look like one block, so it is drawn whole. */
export function block(cells: Cell[]): Mark {
  const [a, b] = cells;
  if (cells.length !== 2 || a[0] === b[0] || a[1] === b[1]) return group(cells);
  const [top, left] = [0, 1].map((axis) => Math.min(a[axis], b[axis]));
  return group(rectangle(2, 2).map(([down, across]) => [top + down, left + across]));
}

/** Unlike a shade, stripes can't be taken for another region's colour. */
export const stripes = (cells: Cell[]): Mark => ({
  kind: "hit",
  cells,
  draw(layout) {
    const strokes = cells
      .map(layout.centre)
      .map(([x, y]) => `M${x - 0.5} ${y}l.5-.5m-.5 1l1-1m-.5 1l.5-.5`);
    return (
      <>
        <path class={`${styles.darkBoardCasing} ${styles.faint}`} d={strokes.join("")} />
        <path class={`mark ${styles.hit}`} d={strokes.join("")} />
      </>
    );
  },
});

export const ring = (cell: Cell): Mark => ({
  kind: "suspect",
  cells: [cell],
  draw: (layout) => (
    <g transform={translate(layout.centre(cell))}>
      <circle class="halo" r="0.3" />
      <circle class="mark suspect" r="0.3" />
    </g>
  ),
});
