import { useState } from "preact/hooks";
import { upTo } from "../../../desk/desk";
import styles from "../../../desk/desk.module.css";
import type { Edits } from "../../../desk/edits";
import { RulesPanel } from "../../../desk/RulesPanel";
import { Swatch } from "../../../desk/Swatch";
import type { Turns } from "../../../generated/messages";
import { isSolid } from "../../../grids/grid";
import { dialogs } from "../../../text";
import { editor } from "../../../text/editor";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Select } from "../../../ui/Select";
import { ownColour, pieceColour } from "../colours";
import { shownName } from "../letters";
import { Palette } from "../Palette";
import { fewestOf, gridOf } from "../rules";
import { goalOf } from "../words";
import type { TilingDraft } from "./edits";
import {
  fewestChoices,
  fullBoard,
  isFreeName,
  reshaped,
  withBeads,
  withBoard,
  withFrame,
  withGoal,
  withPiece,
} from "./edits";
import { withColour } from "./toyEdits";

const words = editor.tiles;
const AXES = ["layers", "rows", "columns"] as const;
const LONGEST = { flat: 30, solid: 12 };
const MOST_COPIES = 100;

export function BoardFields({ edits }: { edits: Edits<TilingDraft> }) {
  const { puzzle, frame } = edits.draft.value;
  const isEmpty = puzzle.board.length === 0;
  return (
    <div class={`${styles.row} ${styles.tight}`}>
      {AXES.slice(-frame.length).map((name, axis) => (
        <Select
          key={name}
          label={editor[name]}
          value={frame[axis]}
          options={upTo(LONGEST[isSolid(gridOf(puzzle)) ? "solid" : "flat"], frame[axis])}
          show={editor.lengths[name]}
          choose={(length) => edits.change((last) => withFrame(last, frame.with(axis, length)))}
        />
      ))}
      <Button
        label={isEmpty ? words.fill : words.clear}
        run={() =>
          edits.change((last) => withBoard(last, isEmpty ? fullBoard(gridOf(puzzle), frame) : []))
        }
      />
    </div>
  );
}

export function PieceFields({
  edits,
  index,
  remove,
}: {
  edits: Edits<TilingDraft>;
  index: number;
  remove(): void;
}) {
  const puzzle = edits.puzzle.value;
  const piece = puzzle.pieces[index];
  const { copies } = piece;
  const name = shownName(puzzle, piece.name);
  // What is typed may not be a usable name yet, on the way to one.
  const [typed, setTyped] = useState<{ text: string; name: string } | null>(null);
  const [isColouring, setColouring] = useState(false);
  const colourOf = dialogs.colours.of(name);
  function rename(input: HTMLInputElement) {
    const wanted = input.value.trim();
    const isFree = isFreeName(puzzle, index, wanted);
    setTyped({ text: input.value, name: isFree ? wanted : name });
    input.setCustomValidity(isFree ? "" : words.badName);
    if (isFree) edits.change((last) => withPiece(last, index, { name: wanted }), `name ${index}`);
    else if (wanted) input.reportValidity();
  }
  return (
    <div class={styles.row}>
      <input
        class={styles.field}
        aria-label={words.name}
        placeholder={words.name}
        maxLength={20}
        value={typed?.name === name ? typed.text : name}
        onInput={(event) => rename(event.currentTarget)}
        onBlur={(event) => {
          event.currentTarget.setCustomValidity("");
          setTyped(null);
        }}
      />
      <Select
        label={words.copies}
        value={copies}
        options={upTo(MOST_COPIES, copies)}
        show={words.copiesOption}
        choose={(count) => edits.change((last) => withPiece(last, index, { copies: count }))}
      />
      {(copies > 1 || piece.fewest !== undefined) && (
        <Select
          label={words.fewest}
          value={fewestOf(puzzle, piece)}
          options={fewestChoices(puzzle, piece)}
          show={(count) => words.fewestOption(count, copies)}
          choose={(fewest) => edits.change((last) => withPiece(last, index, { fewest }))}
        />
      )}
      <Swatch
        label={colourOf}
        colour={pieceColour(puzzle, piece.name)}
        run={() => setColouring(true)}
      >
        <Icon name="pencil" />
      </Swatch>
      <Button label={words.remove} run={remove} />
      {isColouring && (
        <Dialog title={colourOf} onClose={() => setColouring(false)}>
          <Palette
            label={colourOf}
            chosen={ownColour(puzzle, piece.name)}
            choose={(colour) =>
              edits.change((last) => withColour(last, piece.name, colour), colourOf)
            }
          />
        </Dialog>
      )}
    </div>
  );
}

export function TilingRules({ edits }: { edits: Edits<TilingDraft> }) {
  const puzzle = edits.puzzle.value;
  const solid: Turns[] = ["rotate", "none"];
  return (
    <RulesPanel edits={edits}>
      <Select
        label={editor.turning}
        value={puzzle.turns}
        options={isSolid(gridOf(puzzle)) ? solid : ["flip", ...solid]}
        show={(turns) => words.turns[turns]}
        choose={(turns) => edits.change((last) => reshaped(last, { turns }))}
      />
      <Select
        label={words.goal}
        value={goalOf(puzzle)}
        options={["exact", "gaps", "spares", "free"]}
        show={(goal) => words.goals[goal]}
        choose={(goal) => edits.change((last) => withGoal(last, goal))}
      />
      {!isSolid(gridOf(puzzle)) && (
        <Select
          label={words.look}
          value={puzzle.beads ? "beads" : "plain"}
          options={["plain", "beads"]}
          show={(look) => words.looks[look]}
          choose={(look) => edits.change((last) => withBeads(last, look === "beads"))}
        />
      )}
    </RulesPanel>
  );
}
