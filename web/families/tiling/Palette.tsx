import { TOY_COLOURS } from "../../board/colourNames";
import { Swatch } from "../../desk/Swatch";
import { dialogs } from "../../text";
import styles from "./palette.module.css";

interface Props {
  label: string;
  chosen: string | undefined;
  choose(colour: string): void;
}

export function Palette({ label, chosen, choose }: Props) {
  return (
    <fieldset class={styles.palette} aria-label={label}>
      {TOY_COLOURS.map(([name, colour]) => (
        <Swatch
          key={name}
          label={dialogs.colours.names[name]}
          colour={colour}
          pressed={colour === chosen}
          run={() => choose(colour)}
        >
          {colour === chosen && "✓"}
        </Swatch>
      ))}
    </fieldset>
  );
}
