import { useState } from "preact/hooks";
import type { RecolourProps } from "../../board/Scene";
import { rememberedColours } from "../../core/colours";
import { Swatch } from "../../desk/Swatch";
import type { TilesPuzzle } from "../../generated/messages";
import { dialogs, text } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { pieceColour, pieceKey, toyColourName } from "./colours";
import { ShapePicture } from "./desk/ShapePicture";
import { Palette } from "./Palette";
import styles from "./palette.module.css";
import { gridOf } from "./rules";

/** Lets an owner match the pieces to their own edition of a toy. */
export function Recolour({ puzzle, remember, onClose }: RecolourProps<TilesPuzzle>) {
  const words = dialogs.colours;
  const [chosen, choose] = useState(puzzle.pieces[0].name);
  const keys = puzzle.pieces.map(({ name }) => pieceKey(puzzle, name));
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p class="aside">{words.how}</p>
      <fieldset class={styles.palette} aria-label={text.play.tray}>
        {puzzle.pieces.map(({ name, cells }) => {
          const colour = pieceColour(puzzle, name);
          return (
            <Swatch
              key={name}
              label={text.spoken.facts([
                text.spoken.piece(name),
                words.names[toyColourName(colour)],
              ])}
              pressed={name === chosen}
              run={() => choose(name)}
            >
              <ShapePicture
                grid={gridOf(puzzle)}
                cells={cells}
                colour={colour}
                beads={puzzle.beads}
              />
            </Swatch>
          );
        })}
      </fieldset>
      <Palette
        label={words.of(chosen)}
        chosen={pieceColour(puzzle, chosen)}
        choose={(colour) => remember([pieceKey(puzzle, chosen)], colour)}
      />
      <Button
        label={words.reset}
        icon="undo"
        disabled={!keys.some((key) => rememberedColours.value[key])}
        run={() => remember(keys, null)}
      />
    </Dialog>
  );
}
