import { useMemo } from "preact/hooks";
import { nthColour } from "../../board/palette";
import { congruenceKey, pieceSets, type Shape } from "../../editor/pieceSets";
import { withMorePieces, withoutPiece } from "../../editor/tiles";
import type { Workbench } from "../../editor/workbench";
import { UPRIGHT } from "../../game/grids";
import type { TilesPuzzle } from "../../generated/messages";
import { describeLoose } from "../../text/describe";
import { editor } from "../../text/editor";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { ShapePicture } from "./ShapePicture";
import { Swatch } from "./Swatch";

const words = editor.tiles;

/** The standard sets for the puzzle's grid. A shape that the puzzle has shows as pressed. */
export function PieceSets({ bench, onClose }: { bench: Workbench<TilesPuzzle>; onClose(): void }) {
  const puzzle = bench.puzzle.value;
  const { grid, pieces } = puzzle;
  const sets = useMemo(() => pieceSets(grid), [grid]);
  const owned = pieces.map(({ cells }) => cells.length > 0 && congruenceKey(grid, cells));
  const indexOf = ({ cells }: Shape) => owned.indexOf(congruenceKey(grid, cells));
  const add = (shapes: Shape[]) => bench.change((draft) => withMorePieces(draft, shapes));

  function drawShape(shape: Shape, place: number) {
    const index = indexOf(shape);
    const alone = { ...puzzle, pieces: [{ ...shape, copies: 1 }] };
    return (
      <Swatch
        key={shape.name}
        label={describeLoose(alone, shape.name, UPRIGHT)}
        pressed={index >= 0}
        run={() => (index < 0 ? add([shape]) : bench.change((last) => withoutPiece(last, index)))}
      >
        <ShapePicture grid={grid} cells={shape.cells} colour={nthColour(place)} />
      </Swatch>
    );
  }

  return (
    <Dialog title={words.sets} onClose={onClose}>
      <p class="aside">{words.pick}</p>
      {sets.map(({ name, shapes }) => {
        const missing = shapes.filter((shape) => indexOf(shape) < 0);
        return (
          <section key={name} class="piece-set" aria-label={words.setNames[name]}>
            <h3>{words.setNames[name]}</h3>
            <Button
              label={words.addAll(shapes.length)}
              icon="plus"
              disabled={missing.length === 0}
              run={() => {
                add(missing);
                // Closing it this way gives the focus back to the button that opened it.
                document.querySelector<HTMLDialogElement>("dialog:modal")?.close();
              }}
            />
            <div class="swatches">{shapes.map(drawShape)}</div>
          </section>
        );
      })}
    </Dialog>
  );
}
