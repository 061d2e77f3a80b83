// biome-ignore-all lint/a11y/useSemanticElements: SVG has no table elements.
// biome-ignore-all lint/a11y/useFocusableInteractive: only the cells of a grid take focus.

import type { ComponentChildren, RefObject } from "preact";
import { useMemo, useState } from "preact/hooks";
import { cellKey } from "../core/cells";
import type { Cell } from "../generated/messages";
import type { Point } from "../grids/points";
import { mean, partWay } from "../grids/points";
import { cellAfterKey } from "./keyboard";
import { type Layout, viewBox } from "./layout";
import { polygonPath } from "./outline";

export interface BoardInput {
  /** A click, a tap, Enter or Space. */
  onPress(cell: Cell): void;
  /** A right click. */
  onAltPress?(cell: Cell): void;
  /** A pointer went down, which may become a drag. */
  onGrab?(cell: Cell, event: PointerEvent): void;
  /** The mouse or the keyboard points at a cell, or at none. */
  onAim?(cell: Cell | null): void;
  onFocus?(cell: Cell): void;
}

interface Props extends BoardInput {
  layout: Layout;
  svgRef?: RefObject<SVGSVGElement | null>;
  label: string;
  describeCell(cell: Cell): string;
  children?: ComponentChildren;
  /** Drawn over the mark of the focus. */
  above?: ComponentChildren;
}

// Small boards would otherwise fill a large screen with a few huge cells.
const MAX_CELL_PIXELS = 190;

export const cellElement = (svg: SVGSVGElement | null, cell: Cell) =>
  svg?.querySelector<SVGElement>(`[data-cell="${cellKey(cell)}"]`);

export function focusBoard(svg: SVGSVGElement | null): void {
  svg?.querySelector<SVGElement>('[data-cell][tabindex="0"]')?.focus();
}

/** Brackets in a cell's corners, which no border or hint looks like. */
function FocusMark({ corners }: { corners: Point[] }) {
  const middle = mean(corners);
  const inner = corners.map((corner) => partWay(corner, middle, 0.2));
  const brackets = inner.map((corner, at) => {
    const [before, after] = [at - 1, (at + 1) % inner.length].map((other) =>
      partWay(corner, inner.at(other) as Point, 0.28),
    );
    const d = `M${before}L${corner}L${after}`;
    const isTopLeft = corner[0] < middle[0] && corner[1] < middle[1];
    return (
      <g key={d} data-top-left={isTopLeft || undefined}>
        <path d={d} />
        <path d={d} />
      </g>
    );
  });
  return <g class="focus-mark">{brackets}</g>;
}

/** Lays a grid of named, focusable cells over a drawing, and reports what is done to them. */
export function Board({ layout, svgRef, label, describeCell, children, above, ...input }: Props) {
  const [tabStop, setTabStop] = useState(cellKey(layout.rows[0][0]));
  const focused = layout.cells.find((cell) => cellKey(cell) === tabStop);
  const shapes = useMemo(
    () => new Map(layout.cells.map((cell) => [cell, polygonPath(layout.corners(cell))])),
    [layout],
  );

  function onKeyDown(cell: Cell, event: KeyboardEvent) {
    if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cellAfterKey(layout, cell, event.key);
    if (next) cellElement((event.target as SVGElement).ownerSVGElement, next)?.focus();
    else if (event.key === "Enter" || event.key === " ") input.onPress(cell);
    else return;
    event.preventDefault();
  }

  function onFocus(cell: Cell, target: Element) {
    setTabStop(cellKey(cell));
    input.onFocus?.(cell);
    if (target.matches(":focus-visible")) input.onAim?.(cell);
  }

  const drawCell = (cell: Cell) => (
    <path
      key={cellKey(cell)}
      role="gridcell"
      class="cell"
      d={shapes.get(cell)}
      data-cell={cellKey(cell)}
      aria-label={describeCell(cell)}
      tabindex={cellKey(cell) === tabStop ? 0 : -1}
      onClick={() => input.onPress(cell)}
      onKeyDown={(event) => onKeyDown(cell, event)}
      onFocus={(event) => onFocus(cell, event.currentTarget)}
      onBlur={() => input.onAim?.(null)}
      onPointerDown={(event) =>
        event.button === 2 ? input.onAltPress?.(cell) : input.onGrab?.(cell, event)
      }
      onPointerEnter={(event) => event.pointerType !== "touch" && input.onAim?.(cell)}
      onPointerLeave={() => input.onAim?.(null)}
      onContextMenu={(event) => event.preventDefault()}
    />
  );

  return (
    <svg
      ref={svgRef}
      class="drawing board"
      role="presentation"
      viewBox={viewBox(layout.box)}
      style={{ maxWidth: `${layout.box.width * MAX_CELL_PIXELS}px` }}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in the art takes focus. */}
      <g class="art" aria-hidden="true">
        {children}
      </g>
      {focused && <FocusMark corners={layout.corners(focused)} />}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: as above. */}
      <g class="art" aria-hidden="true">
        {above}
      </g>
      <g role="grid" aria-label={label}>
        {layout.rows.map((row) => (
          <g key={cellKey(row[0])} role="row">
            {row.map(drawCell)}
          </g>
        ))}
      </g>
    </svg>
  );
}
