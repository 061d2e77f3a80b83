import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { cellAt, type Layout } from "../../board/layout";
import { boardPoint, screenPoint, watchForDrag } from "../../board/pointer";
import { pointsBetween } from "../../board/stroke";
import type { Point } from "../../game/grids";
import { sameCell } from "../../game/moves";
import type { Cell } from "../../generated/messages";

interface Props {
  layout: Layout;
  label: string;
  describeCell(cell: Cell): string;
  /** Called with a stroke's first cell. What it returns paints each cell of the stroke. */
  startStroke(first: Cell): (cell: Cell) => void;
  children(layout: Layout): ComponentChildren;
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
      for (const cell of pointsBetween(lastPoint, point).map((each) => cellAt(layout, each))) {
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
