/** What a stroke on the board can do, besides drawing its cells. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hasCell, withCell } from "../../../core/cells";
import { without } from "../../../core/moves";
import deskStyles from "../../../desk/desk.module.css";
import type { Edits } from "../../../desk/edits";
import limits from "../../../generated/limits.json";
import type { Cell } from "../../../generated/messages";
import { text } from "../../../text";
import { editor } from "../../../text/editor";
import { Select } from "../../../ui/Select";
import { Swatched } from "../../../ui/Swatched";
import { pieceLook } from "../colours";
import { labelAt, shownLabel } from "../labels";
import { shownName } from "../letters";
import { copiesIn, rules } from "../rules";
import { isLabel, wholeBoard } from "../toy";
import styles from "./desk.module.css";
import type { TilingDraft } from "./edits";
import {
  choicesOf,
  labelOf,
  nextLabel,
  storedLabel,
  withBlocker,
  withChoice,
  withLabel,
} from "./toyEdits";

const words = editor.tiles;

export interface Brush {
  /** The top row of the panel. */
  fields: ComponentChildren;
  marked?: Cell[];
  startStroke(first: Cell): (cell: Cell) => void;
}

export function useLabelBrush(edits: Edits<TilingDraft>): Brush {
  const [typed, setTyped] = useState("1");
  const puzzle = edits.puzzle.value;
  return {
    fields: (
      <div class={`${deskStyles.row} ${styles.brush}`}>
        <input
          class={deskStyles.field}
          aria-label={words.nextLabel}
          placeholder={words.nextLabel}
          maxLength={limits.labelCharacters}
          value={typed}
          onInput={({ currentTarget: input }) => {
            input.value = input.value.replace(/\s/g, "");
            setTyped(input.value);
          }}
        />
        <p class="aside">{words.how.labels}</p>
      </div>
    ),
    startStroke(first) {
      const stroke = Symbol();
      const rubbed = labelOf(puzzle, first);
      if (rubbed) {
        // What was rubbed out is ready to be written again.
        setTyped(shownLabel(rubbed));
        return (cell) => edits.change((last) => withLabel(last, cell, ""), stroke);
      }
      let label = storedLabel(typed);
      return (cell) => {
        const now = edits.puzzle.peek();
        if (!isLabel(label) || labelOf(now, cell) || !hasCell(wholeBoard(now), cell)) return;
        edits.change((last) => withLabel(last, cell, label), stroke);
        label = nextLabel(label);
        setTyped(shownLabel(label));
      };
    },
  };
}

export function useBlockerBrush(edits: Edits<TilingDraft>): Brush {
  const [chosen, choose] = useState(-1);
  const puzzle = edits.puzzle.value;
  const { blockers = [] } = puzzle;
  // Undo may take the chosen blocker away.
  const blocker = chosen < blockers.length ? chosen : -1;
  const marked = blocker < 0 ? undefined : choicesOf(puzzle)[blocker];
  const nameOf = (cell: Cell) => labelAt(puzzle, cell) ?? text.spoken.cell(cell);
  return {
    fields: (
      <div class={deskStyles.row}>
        <Select
          label={words.brushes.blockers}
          value={blocker}
          options={[-1, ...blockers.keys()]}
          show={(at) => (at < 0 ? words.how.blockers : words.how.choices(nameOf(blockers[at])))}
          choose={(at) => choose(at)}
        />
      </div>
    ),
    marked,
    startStroke(first) {
      const stroke = Symbol();
      const adding = !hasCell(marked ?? blockers, first);
      const paint = (draft: TilingDraft, cell: Cell) =>
        marked ? withChoice(draft, blocker, cell, adding) : withBlocker(draft, cell, adding);
      return (cell) => edits.change((last) => paint(last, cell), stroke);
    },
  };
}

/** Painted cells become a given as soon as they have the piece's shape. */
export function useGivenBrush(edits: Edits<TilingDraft>) {
  const [wanted, setWanted] = useState("");
  const [paint, setPaint] = useState<Cell[]>([]);
  const { puzzle, given } = edits.draft.value;
  const left = puzzle.pieces.filter(
    ({ name, cells, copies }) => cells.length > 0 && copiesIn(given, name) < copies,
  );
  const piece = left.find(({ name }) => name === wanted) ?? left.at(0);
  const isFree = (cell: Cell) =>
    hasCell(puzzle.board, cell) && !given.some(({ cells }) => hasCell(cells, cell));
  const marked = paint.filter(isFree);
  const how = !piece
    ? words.how.noneLeft
    : (marked.length < piece.cells.length ? words.how.given : words.how.misshapen)({
        kind: "piece",
        name: shownName(puzzle, piece.name),
        look: pieceLook(puzzle, piece.name),
      });

  function startStroke(first: Cell) {
    const pressed = given.find(({ cells }) => hasCell(cells, first));
    if (pressed) {
      edits.change((last) => ({ ...last, given: without(last.given, [pressed]) }));
      setWanted(pressed.piece);
    }
    const adding = !hasCell(marked, first);
    let cells: Cell[] | null = pressed ? null : marked;
    return (cell: Cell) => {
      if (!piece || !cells || !isFree(cell)) return;
      cells = withCell(cells, cell, adding);
      const move = { piece: piece.name, cells };
      if (cells.length === piece.cells.length && rules.clashes(puzzle, [move]).length === 0) {
        edits.change((last) => ({ ...last, given: [...last.given, move] }));
        cells = null;
      }
      setPaint(cells ?? []);
    };
  }

  function take(name: string) {
    setWanted(name);
    setPaint([]);
  }

  const fields = (
    <div class={`${deskStyles.row} ${styles.brush}`}>
      <p class="aside" role="status">
        <Swatched>{how}</Swatched>
      </p>
    </div>
  );
  return { fields, marked, startStroke, piece, left, take };
}
