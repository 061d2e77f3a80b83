import { useMemo, useState } from "preact/hooks";
import { nthColour } from "../../../board/palette";
import deskStyles from "../../../desk/desk.module.css";
import type { Edits } from "../../../desk/edits";
import { Swatch } from "../../../desk/Swatch";
import type { Solver } from "../../../solver/client";
import { editor } from "../../../text/editor";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ignoreSecondTap } from "../../../ui/secondTap";
import { gridOf } from "../rules";
import { describePiece } from "../words";
import { withChoice } from "./choices";
import styles from "./desk.module.css";
import type { TilingDraft } from "./edits";
import { withMorePieces, withoutPiece } from "./edits";
import { PieceChoices } from "./PieceChoices";
import { ShapePicture } from "./ShapePicture";
import { congruenceKey, pieceSets, type Shape } from "./standardSets";

const words = editor.tiles;

// Closing it this way gives the focus back to the button that opened it.
const closeDialog = () => document.querySelector<HTMLDialogElement>("dialog:modal")?.close();

interface Props {
  edits: Edits<TilingDraft>;
  solver: Solver;
  onClose(): void;
}

/** The standard sets for the puzzle's grid. A shape that the puzzle has shows as pressed. */
export function PieceSets({ edits, solver, onClose }: Props) {
  const puzzle = edits.puzzle.value;
  const { pieces } = puzzle;
  const grid = gridOf(puzzle);
  const sets = useMemo(() => pieceSets(puzzle.grid), [puzzle.grid]);
  const [isChoosing, setChoosing] = useState(false);
  const owned = pieces.map(({ cells }) => cells.length > 0 && congruenceKey(grid, cells));
  const indexOf = ({ cells }: Shape) => owned.indexOf(congruenceKey(grid, cells));
  const add = (shapes: Shape[]) => edits.change((draft) => withMorePieces(draft, shapes));

  function drawShape(shape: Shape, place: number) {
    const index = indexOf(shape);
    return (
      <Swatch
        key={shape.name}
        label={describePiece(grid, shape.name, shape.cells)}
        pressed={index >= 0}
        run={() => (index < 0 ? add([shape]) : edits.change((last) => withoutPiece(last, index)))}
      >
        <ShapePicture grid={grid} cells={shape.cells} colour={nthColour(place)} />
      </Swatch>
    );
  }

  function take(shapes: Shape[]) {
    ignoreSecondTap();
    edits.change((draft) => withChoice(draft, shapes));
    closeDialog();
  }

  if (isChoosing) {
    return (
      <Dialog title={words.choices.title} onClose={onClose}>
        <PieceChoices puzzle={puzzle} sets={sets} solver={solver} take={take} />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.sets} onClose={onClose}>
      <p class="aside">{words.pick}</p>
      <Button
        label={words.choices.open}
        icon="target"
        disabled={puzzle.board.length === 0}
        once
        run={() => setChoosing(true)}
      />
      {sets.map(({ name, shapes }) => {
        const missing = shapes.filter((shape) => indexOf(shape) < 0);
        return (
          <section key={name} class={styles.pieceSet} aria-label={words.setNames[name]}>
            <h3>{words.setNames[name]}</h3>
            <Button
              label={words.addAll(shapes.length)}
              icon="plus"
              disabled={missing.length === 0}
              run={() => {
                add(missing);
                closeDialog();
              }}
            />
            <div class={deskStyles.swatches}>{shapes.map(drawShape)}</div>
          </section>
        );
      })}
    </Dialog>
  );
}
