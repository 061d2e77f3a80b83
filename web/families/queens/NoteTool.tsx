/** The Notes tool: its button, its gestures, and how notes are drawn and spoken. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { cellElement } from "../../board/Board";
import { cellAfterKey } from "../../board/keyboard";
import type { Layout } from "../../board/layout";
import { Marks } from "../../board/Marks";
import { type Drag, screenPoint } from "../../board/pointer";
import { block } from "../../board/shapes";
import { strokeOn } from "../../board/stroke";
import { cellKey, hasCell, inReadingOrder } from "../../core/cells";
import { isPencilled, withoutNotes } from "../../core/notes";
import type { Cell, QueenMove, QueensPuzzle } from "../../generated/messages";
import type { Point } from "../../grids/points";
import { NoteAnnouncer, type NoteLooks } from "../../table/notes";
import type { TableProps } from "../../table/table";
import { text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { KEYS, useShortcuts } from "../../ui/shortcuts";
import type { QueenHand } from "./hand";
import { NoteHand } from "./notes";

// A sweep takes a square only this near its middle, so that grazing a neighbour does no harm.
const REACH = 0.36;

export const noteLooks: NoteLooks = {
  mark: block,
  describe: (note) => text.spoken.cells(inReadingOrder(note)),
};

/** Shift with the arrows sweeps from the square in focus, until Shift is let go. */
function useKeySweep(hand: NoteHand, layout: Layout, disabled: boolean) {
  function step(arrow: string) {
    const focused = document.activeElement;
    if (!(focused instanceof SVGElement)) return;
    const from = layout.cells.find((cell) => cellKey(cell) === focused.dataset.cell);
    const to = from && cellAfterKey(layout, from, arrow);
    if (!to) return;
    hand.sweep(from);
    hand.sweep(to);
    cellElement(focused.ownerSVGElement, to)?.focus();
  }
  useShortcuts([
    ...KEYS.shift.map((shortcut) => ({
      shortcut,
      disabled,
      run: () => step(shortcut.replace("Shift+", "")),
    })),
    { shortcut: KEYS.letGo, disabled, run: () => hand.letGo() },
  ]);
  useEffect(() => {
    const listening = new AbortController();
    const end = () => hand.endKeySweep();
    addEventListener("keyup", ({ key }) => key === "Shift" && end(), { signal: listening.signal });
    addEventListener("blur", end, { signal: listening.signal });
    return () => listening.abort();
  }, [hand]);
}

export function useNoteTool(
  { game, layout, advice }: TableProps<QueensPuzzle, QueenMove>,
  queens: QueenHand,
) {
  const hand = useMemo(() => new NoteHand(game, (cell) => queens.isFree(cell)), [game, queens]);
  const isOn = useSignal(false);
  const open = hand.open.value;
  const swept = hand.swept.value;
  const inked = game.inked.value.notes;
  const marks = useMemo(() => {
    const pencilled = open.filter((note) => isPencilled(game, note));
    return { inked: withoutNotes(open, pencilled).map(block), pencilled: pencilled.map(block) };
  }, [open, inked]);
  useKeySweep(hand, layout, !game.puzzle.regions || game.solved.value);
  // A reason's "shaded blocks" must be the only ones on the board.
  const givesWay = advice.marks.some(({ kind }) => kind === "group");

  function sweep(svg: SVGSVGElement, start: Cell, event: PointerEvent): Drag {
    hand.sweep(start);
    const move = strokeOn(svg, layout, screenPoint(event), (cell, point) => {
      const middle = layout.centre(cell);
      if (point.every((value, axis) => Math.abs(value - middle[axis]) < REACH)) hand.sweep(cell);
    });
    function end(screen: Point) {
      move(screen);
      hand.endSweep();
    }
    return { move, end, cancel: () => hand.letGo() };
  }

  const tool: ButtonProps = {
    label: text.notes.tool,
    icon: "note",
    shortcut: KEYS.notes,
    pressed: isOn.value,
    disabled: game.solved.value,
    run() {
      isOn.value = !isOn.value;
      hand.letGo();
      game.refusal.value = isOn.value ? "noting" : null;
    },
  };
  return {
    isOn: isOn.value,
    tool,
    sweep,
    press: (cell: Cell) => hand.press(cell),
    describe: (cell: Cell) =>
      open.flatMap((note, at) =>
        hasCell(note, cell)
          ? [text.notes.inCell(at + 1), isPencilled(game, note) && text.trial.pencilled]
          : [],
      ),
    drawing: (
      <g data-notes={open.length}>
        {!givesWay && <Marks layout={layout} marks={marks.inked} />}
        <g class={game.isTrying.value ? "pencilled" : undefined}>
          {!givesWay && <Marks layout={layout} marks={marks.pencilled} />}
          {swept.length > 0 && <Marks layout={layout} marks={[block(swept)]} />}
        </g>
      </g>
    ),
    announcer: <NoteAnnouncer notes={open} looks={noteLooks} />,
  };
}
