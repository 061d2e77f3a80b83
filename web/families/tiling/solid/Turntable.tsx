import type { Signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { dragByKey } from "../../../board/keyboard";
import { translate } from "../../../board/Label";
import { viewBox } from "../../../board/layout";
import { boardPoint, isInView, screenPoint, watchForDrag } from "../../../board/pointer";
import { sameCell } from "../../../core/cells";
import type { Cell } from "../../../generated/messages";
import type { Grid } from "../../../grids/grid";
import { bodyOf } from "../../../grids/grid";
import type { Point, View } from "../../../grids/points";
import { project } from "../../../grids/points";
import { solids } from "../../../text";
import type { Block, SeenBlock } from "./Solid";
import { Blocks, seenFrom } from "./Solid";
import { cellSeenAt, frameOf, middleOf, withAdviceInView } from "./scene";
import styles from "./turntable.module.css";

export type CellFinder = (screen: Point) => Cell | null;

interface Props {
  grid: Grid;
  /** The cells to keep in the picture. */
  cells: Cell[];
  scene: Block[];
  /** How far the scene is pulled apart, from 0 to 1. */
  spread?: number;
  onTap?(cell: Cell, screen: Point): void;
  /** The cell that the mouse or the keyboard points at, here or elsewhere. */
  aim?: Signal<Cell | null>;
  /** Receives a function that finds the cell at a point, for drags from the tray. */
  finder?: RefObject<CellFinder | null>;
}

const KEY_PIXELS = 24;
const RADIANS_PER_PIXEL = 0.011;
const MOST_TILT = 1.5;

const dragged = ({ turn, tilt }: View, [right, down]: Point): View => ({
  turn: turn - right * RADIANS_PER_PIXEL,
  tilt: Math.max(-MOST_TILT, Math.min(MOST_TILT, tilt + down * RADIANS_PER_PIXEL)),
});

function Aim({
  aim,
  path,
  blocks,
}: {
  aim: Signal<Cell | null>;
  path: string;
  blocks: SeenBlock[];
}) {
  const cell = aim.value;
  const block = cell && blocks.find((each) => sameCell(each.cell, cell));
  return (
    block && (
      <path
        class={styles.aim}
        d={path}
        transform={`${translate(block.at)} scale(${block.size ?? 1})`}
      />
    )
  );
}

/** A solid that a drag or the arrow keys turn. */
export function Turntable({ grid, cells, scene, spread = 0, onTap, aim, finder }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const pressedAt = useRef<Point | null>(null);
  const tappedAdvice = useRef(false);
  const [view, setView] = useState(bodyOf(grid).firstView);
  const middle = useMemo(() => middleOf(grid, cells), [grid, cells]);
  const frame = useMemo(() => frameOf(grid, cells, view, spread), [grid, cells, view.tilt, spread]);
  const blocks = withAdviceInView(seenFrom(grid, scene, view));
  const [x, y] = project(middle, view).at;

  const find: CellFinder = (screen) =>
    svg.current && isInView(svg.current, screen)
      ? cellSeenAt(grid, blocks, view, boardPoint(svg.current, screen))
      : null;
  if (finder) finder.current = find;

  function pointAt(cell: Cell | null) {
    if (aim) aim.value = cell;
  }

  function onPointerDown(event: PointerEvent) {
    const from = screenPoint(event);
    pressedAt.current = from;
    watchForDrag(event, () => ({
      move([right, down]) {
        pointAt(null);
        setView(dragged(view, [right - from[0], down - from[1]]));
      },
    }));
  }

  // A finger may wobble, so a tap is for the place where it came down.
  function onClick({ detail }: MouseEvent) {
    const screen = pressedAt.current;
    const cell = screen && find(screen);
    pressedAt.current = null;
    // The first tap has placed the hint's piece. The second would lift it, or one in front of it.
    if (detail > 1 && tappedAdvice.current) return;
    const block = cell && blocks.find((each) => sameCell(each.cell, cell));
    tappedAdvice.current = !!block?.look?.includes("unmade ringed advised");
    if (cell) onTap?.(cell, screen);
  }

  function onKeyDown(event: KeyboardEvent) {
    const drag = dragByKey(event, KEY_PIXELS);
    if (!drag) return;
    event.preventDefault();
    setView(dragged(view, drag));
  }

  return (
    <div class={styles.turntable}>
      <svg
        ref={svg}
        class="drawing"
        viewBox={viewBox({ ...frame, x: frame.x + x, y: frame.y + y })}
        role="img"
        aria-label={solids.view}
        tabindex={0}
        onPointerDown={onPointerDown}
        onPointerMove={(event) =>
          event.pointerType === "mouse" && !event.buttons && pointAt(find(screenPoint(event)))
        }
        onPointerLeave={() => pointAt(null)}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <Blocks grid={grid} blocks={blocks} view={view} />
        {aim && <Aim aim={aim} path={bodyOf(grid).figure(view).outline} blocks={blocks} />}
      </svg>
    </div>
  );
}
