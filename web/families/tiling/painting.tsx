import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { mark } from "../../board/Marks";
import { outline } from "../../board/outline";
import { type Drag, screenPoint, watchForDrag } from "../../board/pointer";
import { strokeOn } from "../../board/stroke";
import { hasCell } from "../../core/cells";
import type { Cell, PieceMove, TilesPuzzle } from "../../generated/messages";
import { distance } from "../../grids/points";
import type { Painting } from "../../table/FlatTable";
import type { Hand } from "../../table/hand";
import type { TableProps } from "../../table/table";
import { text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { KEYS } from "../../ui/shortcuts";
import { Painter } from "./painter";
import styles from "./tiling.module.css";

// In cells from a cell's centre. A finger that only clips a corner does not paint it.
const BRUSH_REACH = 0.47;

// The solver is asked once the taps have stopped, so that no piece changes under the finger.
const QUIET_MILLISECONDS = 600;

export function usePainting(table: TableProps<TilesPuzzle, PieceMove>, hand: Hand) {
  const { game, layout, solver } = table;
  const painter = useMemo(() => new Painter(game, hand), [game, hand]);
  useLayoutEffect(() => painter.follow(), [painter]);
  const held = hand.held.value;
  useLayoutEffect(() => {
    if (held !== null) painter.clear();
  }, [painter, held]);

  const cells = painter.cells.value;
  const growing = painter.growing.value;
  const rivals = painter.rivals.value;
  const doubted = painter.doubted.value;

  useEffect(() => {
    if (!solver || !rivals) return;
    let cancel = () => {};
    const timer = setTimeout(() => {
      cancel = painter.consult(solver);
    }, QUIET_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [solver, rivals]);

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
    need: "finish",
    run: () => painter.rubOut(),
  };

  const isOpenEnded = !!(growing || rivals) && cells.length === 0;
  const done: ButtonProps = {
    label: text.tools.done,
    icon: "check",
    shortcut: KEYS.place,
    once: true,
    disabled: !isOpenEnded,
    need: isOpenEnded ? "finish" : "menu",
    run: () => painter.clear(),
  };

  const otherwise: ButtonProps = {
    label: text.tools.otherPieces,
    icon: "forward",
    shortcut: KEYS.nextWay,
    need: "finish",
    run: () => painter.readOtherwise(),
  };
  const sizes = new Set(game.puzzle.pieces.map((piece) => piece.cells.length));

  return {
    done: sizes.size > 1 && done,
    rubOut: cells.length > 0 ? rubOut : null,
    otherwise: rivals && otherwise,
    marks: doubted.flatMap((move) => mark("look", move.cells)),
    drawing: <path class={styles.paint} d={outline(layout, cells, 0.05, 0.2)} />,
    describe: (cell: Cell) =>
      hasCell(cells, cell)
        ? text.spoken.painted
        : doubted.some((move) => hasCell(move.cells, cell)) && text.spoken.outlined,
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
