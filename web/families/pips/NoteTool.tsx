/** The Notes tool. While it is on, a keypad takes the place of the other tools. */
import { useSignal, useSignalEffect } from "@preact/signals";
import { Marks, mark } from "../../board/Marks";
import { STAY, watchForDrag } from "../../board/pointer";
import { hasCell, sameCell } from "../../core/cells";
import { isPencilled, openNotes, squaresOf } from "../../core/notes";
import type { Cell, DominoMove, PipsPuzzle } from "../../generated/messages";
import { listFacts } from "../../table/describe";
import type { Noting } from "../../table/FlatTable";
import type { Hand } from "../../table/hand";
import { besides, NoteAnnouncer } from "../../table/notes";
import type { TableProps } from "../../table/table";
import { pipsHints, text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { useControl } from "../../ui/budget";
import { useShortcuts } from "../../ui/shortcuts";
import { noteLooks } from "./noteLooks";
import { CellNotes, isPair, numbersIn } from "./notes";
import styles from "./notes.module.css";

const words = pipsHints.notes;

interface KeypadProps {
  numbers: number[];
  chosen: CellNotes | null;
}

function Keypad({ numbers, chosen }: KeypadProps) {
  useControl(); // its keys are one row of like things, as a list's options are
  const noted = chosen?.numbers ?? [];
  return (
    <fieldset class={styles.keypad} aria-label={words.keypad}>
      {numbers.map((number) => (
        <button
          key={number}
          type="button"
          class="button"
          aria-pressed={noted.includes(number)}
          aria-disabled={!chosen}
          onClick={() => chosen?.toggle(number)}
        >
          {number}
        </button>
      ))}
    </fieldset>
  );
}

export function useNoteTool(table: TableProps<PipsPuzzle, DominoMove>, hand: Hand): Noting {
  const { game, layout, advice, areToolsAway } = table;
  const wanted = useSignal(false);
  useSignalEffect(() => {
    if (hand.held.value !== null || game.solved.value) wanted.value = false;
  });
  const isOn = wanted.value;
  const cursor = hand.cursor.value;
  const chosen = cursor && !game.moveAt(cursor) ? new CellNotes(game, cursor) : null;
  const numbers = [...new Set(game.puzzle.dominoes.flat())].sort((a, b) => a - b);
  useShortcuts(
    numbers.map((number) => ({ shortcut: String(number), run: () => chosen?.toggle(number) })),
  );

  const tool: ButtonProps = {
    label: text.notes.tool,
    icon: "note",
    look: isOn && !areToolsAway ? "bare" : "plain",
    pressed: isOn,
    disabled: game.solved.value,
    once: true,
    run() {
      hand.take(null);
      wanted.value = !isOn;
      if (!isOn) game.refuse("numbering");
    },
  };
  const link: ButtonProps = {
    label: words.link,
    icon: "link",
    look: "bare",
    disabled: !chosen?.freeNeighbours.length,
    run: () => chosen?.linkNext(),
  };
  const rubOut: ButtonProps = {
    label: text.tools.rubOut,
    icon: "rubber",
    need: "putBack",
    look: "bare",
    disabled: !chosen?.all.length,
    run: () => chosen?.rubOut(),
  };

  const open = openNotes(game.notes.value, game.placed.value);
  const shown = openNotes(besides(open, advice.notes), [...advice.trial, ...advice.moves]);
  const drawn = (pencilled: boolean) => (
    <Marks
      layout={layout}
      marks={shown
        .filter((note) => isPencilled(game, note) === pencilled)
        .map((note) => noteLooks.mark(note))}
    />
  );

  const describe = (cell: Cell) =>
    open
      .filter((note) => hasCell(squaresOf(note), cell))
      .flatMap((note) => [
        isPair(note)
          ? words.linkedTo(text.spoken.cells(note.filter((other) => !sameCell(other, cell))))
          : words.inCell(words.oneOf(numbersIn(note))),
        isPencilled(game, note) && text.trial.pencilled,
      ]);

  return {
    tool,
    keypad:
      isOn && !areToolsAway
        ? { keys: <Keypad numbers={numbers} chosen={chosen} />, tools: [link, rubOut, tool] }
        : null,
    marks: mark("preview", isOn && cursor && chosen ? [cursor] : []),
    drawing: (
      <g data-notes={open.length}>
        {drawn(false)}
        <g class="pencilled">{drawn(true)}</g>
      </g>
    ),
    announcer: <NoteAnnouncer notes={open} looks={noteLooks} />,
    describe: (cell) => listFacts(describe(cell)) || false,
    grab(cell, event) {
      // A domino can still be dragged. On an empty cell, an unsteady finger only chooses it.
      if (!isOn || game.moveAt(cell)) return false;
      hand.cursor.value = cell;
      watchForDrag(event, () => STAY);
      return true;
    },
    press(cell) {
      if (!isOn || game.moveAt(cell)) return false;
      hand.cursor.value = cell;
      return true;
    },
  };
}
