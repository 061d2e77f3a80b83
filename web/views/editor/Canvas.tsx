import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { cellAt, type Layout } from "../../board/layout";
import { boardPoint, screenPoint, watchForDrag } from "../../board/pointer";
import { distance, type Point } from "../../game/grids";
import { range, sameCell } from "../../game/moves";
import type { Cell } from "../../generated/messages";

interface Props {
  layout: Layout;
  label: string;
  describeCell(cell: Cell): string;
  /** Called with a stroke's first cell. What it returns paints each cell of the stroke. */
  startStroke(first: Cell): (cell: Cell) => void;
  children(layout: Layout): ComponentChildren;
}

// In cells. A quick drag reports few points, so the line between them is walked.
const STRIDE = 0.3;

function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) / STRIDE);
  const along = (axis: number, step: number) =>
    from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps;
  return range(steps).map((step) => [along(0, step), along(1, step)]);
}

/** A board that is painted by pressing cells or dragging across them. */
export function Canvas({ layout: wanted, label, describeCell, startStroke, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  // A piece's canvas grows with the piece, but must not move under a finger.
  const [held, hold] = useState<Layout | null>(null);
  const layout = held ?? wanted;

  function drag(first: Cell, press: PointerEvent) {
    const paint = startStroke(first);
    const onBoard = (screen: Point) => boardPoint(svg.current as SVGSVGElement, screen);
    let [lastCell, lastPoint] = [first, onBoard(screenPoint(press))];
    hold(layout);
    paint(first);
    function move(screen: Point) {
      const point = onBoard(screen);
      for (const cell of pointsAlong(lastPoint, point).map((each) => cellAt(layout, each))) {
        if (!cell || sameCell(cell, lastCell)) continue;
        paint(cell);
        lastCell = cell;
      }
      lastPoint = point;
    }
    return { move, end: () => hold(null), cancel: () => hold(null) };
  }

  return (
    <div class="stage">
      <Board
        layout={layout}
        svgRef={svg}
        label={label}
        describeCell={describeCell}
        onPick={null}
        onPress={(cell) => startStroke(cell)(cell)}
        onGrab={(cell, press) => watchForDrag(press, () => drag(cell, press))}
      >
        {children(layout)}
      </Board>
    </div>
  );
}
