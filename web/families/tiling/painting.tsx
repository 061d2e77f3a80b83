import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Layout } from "../../board/layout";
import { outline } from "../../board/outline";
import { type Drag, screenPoint, watchForDrag } from "../../board/pointer";
import { strokeOn } from "../../board/stroke";
import { hasCell } from "../../core/cells";
import type { Game } from "../../core/game";
import type { Cell, PieceMove, TilesPuzzle } from "../../generated/messages";
import { distance } from "../../grids/points";
import type { Painting } from "../../table/FlatTable";
import type { Hand } from "../../table/hand";
import { text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { KEYS } from "../../ui/shortcuts";
import { Painter } from "./painter";
import styles from "./tiling.module.css";

// In cells from a cell's centre. A finger that only clips a corner does not paint it.
const BRUSH_REACH = 0.47;

export function usePainting(game: Game<TilesPuzzle, PieceMove>, hand: Hand, layout: Layout) {
  const painter = useMemo(() => new Painter(game, hand), [game, hand]);
  const held = hand.held.value;
  useLayoutEffect(() => {
    if (held !== null) painter.clear();
  }, [painter, held]);

  const cells = painter.cells.value;
  const growing = painter.growing.value;

  function stroke(start: Cell, event: PointerEvent): Drag {
    const svg = (event.target as SVGElement).ownerSVGElement as SVGSVGElement;
    painter.startStroke(start);
    const move = strokeOn(svg, layout, screenPoint(event), (cell, point) => {
      if (distance(layout.centre(cell), point) < BRUSH_REACH) painter.strokeOver(cell);
    });
    return { move, end: () => painter.endStroke(), cancel: () => painter.clear() };
  }

  const rubOut: ButtonProps = {
    label: text.tools.rubOut,
    icon: "close",
    shortcut: KEYS.putBack,
    run: () => painter.clear(),
  };

  const done: ButtonProps = {
    label: text.tools.done,
    icon: "check",
    shortcut: KEYS.place,
    disabled: !growing || cells.length > 0,
    run: () => painter.clear(),
  };
  const sizes = new Set(game.puzzle.pieces.map((piece) => piece.cells.length));

  return {
    done: sizes.size > 1 && done,
    rubOut: cells.length > 0 ? rubOut : null,
    drawing: <path class={styles.paint} d={outline(layout, cells, 0.05, 0.2)} />,
    describe: (cell: Cell) => hasCell(cells, cell) && text.spoken.painted,
    grab(cell: Cell, event: PointerEvent): boolean {
      const paints = held === null && [undefined, growing].includes(game.moveAt(cell));
      if (paints) watchForDrag(event, () => stroke(cell, event));
      return paints;
    },
    press(cell: Cell): boolean {
      const paints = hand.held.value === null && painter.takesPress(cell);
      if (paints) painter.press(cell);
      return paints;
    },
  } satisfies Painting;
}
