import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { cellAt, type Layout } from "../../board/layout";
import { outline } from "../../board/outline";
import { boardPoint, screenPoint, watchForDrag } from "../../board/pointer";
import { pointsBetween } from "../../board/stroke";
import type { Game } from "../../game/game";
import { distance, type Point } from "../../game/grids";
import type { Hand } from "../../game/hand";
import { hasCell } from "../../game/moves";
import { Painter } from "../../game/painter";
import type { Cell, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";
import type { ButtonProps } from "../parts/Button";
import { KEYS } from "../parts/shortcuts";

// In cells from a cell's centre. A finger that only clips a corner does not paint it.
const BRUSH_REACH = 0.47;

/** Placing a piece by painting its cells. Null for edge tiles, which all have one shape. */
export function usePainting(
  game: Game,
  hand: Hand,
  layout: Layout,
  svg: RefObject<SVGSVGElement | null>,
) {
  const painter = useMemo(
    () => (game.puzzle.kind === "tiles" ? new Painter(game as Game<TilesPuzzle>, hand) : null),
    [game, hand],
  );
  const held = hand.held.value;
  useLayoutEffect(() => {
    if (held !== null) painter?.clear();
  }, [painter, held]);
  if (!painter) return null;

  const cells = painter.cells.value;
  const match = painter.match.value;

  const grab = (start: Cell, event: PointerEvent) =>
    watchForDrag(event, () => {
      const onBoard = (screen: Point) => boardPoint(svg.current as SVGSVGElement, screen);
      let last = onBoard(screenPoint(event));
      painter.startStroke(start);
      return {
        move(screen) {
          for (const point of pointsBetween(last, onBoard(screen))) {
            const cell = cellAt(layout, point);
            if (cell && distance(layout.centre(cell), point) < BRUSH_REACH)
              painter.strokeOver(cell);
            last = point;
          }
        },
        end: () => painter.endStroke(),
        cancel: () => painter.clear(),
      };
    });

  const tools: ButtonProps[] = [
    { label: text.tools.rubOut, icon: "close", shortcut: KEYS.putBack, run: () => painter.clear() },
    {
      label: text.tools.place,
      icon: "check",
      shortcut: KEYS.place,
      disabled: !match,
      run: () => painter.place(),
    },
  ];

  return {
    match,
    /** They take the place of the hand's tools while there is paint. */
    tools: cells.length > 0 ? tools : null,
    drawing: <path class="paint" d={outline(layout, cells, 0.05, 0.2)} />,
    describe: (cell: Cell) => hasCell(cells, cell) && text.spoken.painted,
    clear: () => painter.clear(),
    grab: (cell: Cell, event: PointerEvent) => painter.isFree(cell) && grab(cell, event),
    /** False if the press is the hand's business. */
    press(cell: Cell): boolean {
      const paints = hand.held.value === null && painter.isFree(cell);
      if (paints) painter.press(cell);
      return paints;
    },
  };
}
