/** The Notes tool: its button, its gestures, and how notes are drawn and spoken. */
import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Marks } from "../../board/Marks";
import { type Drag, screenPoint } from "../../board/pointer";
import { block } from "../../board/shapes";
import { strokeOn } from "../../board/stroke";
import { hasCell, inReadingOrder } from "../../core/cells";
import { withoutNotes } from "../../core/notes";
import type { Cell } from "../../generated/messages";
import type { Point } from "../../grids/points";
import type { TableProps } from "../../table/table";
import { text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { KEYS } from "../../ui/shortcuts";
import type { QueenHand } from "./hand";
import { NoteHand } from "./notes";

// A sweep takes a square only this near its middle, so that grazing a neighbour does no harm.
const REACH = 0.36;

function NoteAnnouncer({ notes }: { notes: Cell[][] }) {
  const previous = useRef(notes);
  const change = useMemo(() => {
    const added = withoutNotes(notes, previous.current);
    const [say, changed] =
      added.length > 0
        ? [text.notes.added, added]
        : [text.notes.gone, withoutNotes(previous.current, notes)];
    return text.spoken.sentences(
      changed.map((note) => say(text.spoken.cells(inReadingOrder(note)))),
    );
  }, [notes]);
  previous.current = notes;
  return (
    <p class="spoken" aria-live="polite">
      {change}
    </p>
  );
}

export function useNoteTool({ game, layout, advice }: TableProps, queens: QueenHand) {
  const hand = useMemo(() => new NoteHand(game, (cell) => queens.isFree(cell)), [game, queens]);
  const isOn = useSignal(false);
  const open = hand.open.value;
  const swept = hand.swept.value;
  const marks = useMemo(() => open.map(block), [open]);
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
      open.map((note, at) => hasCell(note, cell) && text.notes.inCell(at + 1)),
    drawing: (
      <g data-notes={open.length}>
        {!givesWay && <Marks layout={layout} marks={marks} />}
        {swept.length > 0 && <Marks layout={layout} marks={[block(swept)]} />}
      </g>
    ),
    announcer: <NoteAnnouncer notes={open} />,
  };
}
