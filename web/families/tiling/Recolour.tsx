import { useState } from "preact/hooks";
import type { RecolourProps } from "../../board/Scene";
import { rememberedColours } from "../../core/colours";
import { Swatch } from "../../desk/Swatch";
import type { TilesPuzzle } from "../../generated/messages";
import { dialogs, text } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { pieceColour, pieceKey, toyColourName } from "./colours";
import { PiecePicture } from "./desk/ShapePicture";
import { inShownOrder, shownName } from "./letters";
import { Palette } from "./Palette";
import styles from "./palette.module.css";

/** Lets an owner match the pieces to their own edition of a toy. */
export function Recolour({ puzzle, remember, onClose }: RecolourProps<TilesPuzzle>) {
  const words = dialogs.colours;
  const pieces = inShownOrder(puzzle);
  const [chosen, choose] = useState(pieces[0].name);
  const keys = puzzle.pieces.map(({ name }) => pieceKey(puzzle, name));
  const describe = (name: string) =>
    text.spoken.facts([
      text.spoken.piece(shownName(puzzle, name)),
      words.names[toyColourName(pieceColour(puzzle, name))],
    ]);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p class="aside">{words.how}</p>
      <fieldset class={styles.palette} aria-label={text.play.tray}>
        {pieces.map((piece) => (
          <Swatch
            key={piece.name}
            label={describe(piece.name)}
            pressed={piece.name === chosen}
            run={() => choose(piece.name)}
          >
            <PiecePicture puzzle={puzzle} piece={piece} />
          </Swatch>
        ))}
      </fieldset>
      <Palette
        label={words.of(shownName(puzzle, chosen))}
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
