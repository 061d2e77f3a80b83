import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { Layout } from "../board/layout";
import { screenPoint, watchForDrag } from "../board/pointer";
import { strokeOn } from "../board/stroke";
import { sameCell } from "../core/cells";
import type { Cell } from "../generated/messages";
import styles from "../table/table.module.css";

interface Props {
  layout: Layout;
  label: string;
  describeCell(cell: Cell): string;
  /** Called with a stroke's first cell. What it returns paints each cell of the stroke. */
  startStroke(first: Cell): (cell: Cell) => void;
  /** Where a press is not simply a stroke of one cell. */
  press?(cell: Cell): void;
  children(layout: Layout): ComponentChildren;
  /** Drawn over the mark of the focus. */
  above?: ComponentChildren;
}

/** A board that is painted by pressing cells or dragging across them. */
export function Canvas(props: Props) {
  const { layout: wanted, label, describeCell, startStroke, children } = props;
  const svg = useRef<SVGSVGElement>(null);
  // A piece's canvas grows with the piece, but must not move under a finger.
  const [held, hold] = useState<Layout | null>(null);
  const layout = held ?? wanted;

  function drag(first: Cell, press: PointerEvent) {
    const paint = startStroke(first);
    let lastCell = first;
    hold(layout);
    paint(first);
    const stroke = strokeOn(svg.current as SVGSVGElement, layout, screenPoint(press), (cell) => {
      if (!sameCell(cell, lastCell)) paint(cell);
      lastCell = cell;
    });
    return {
      move: stroke,
      end: () => hold(null),
      cancel: () => hold(null),
    };
  }

  return (
    <div class={`fitted ${styles.stage}`} data-stage>
      <Board
        layout={layout}
        svgRef={svg}
        label={label}
        describeCell={describeCell}
        above={props.above}
        onPress={props.press ?? ((cell) => startStroke(cell)(cell))}
        onGrab={(cell, press) => watchForDrag(press, () => drag(cell, press))}
      >
        {children(layout)}
      </Board>
    </div>
  );
}
