import { useMemo } from "preact/hooks";
import type { Saves } from "../game/saves";
import { text } from "../text";
import { Icon } from "./parts/Icon";

const MOST_SHOWN = 4;

/** The gallery's way back into unfinished games. For generated and linked ones it is the only way. */
export function Underway({ saves }: { saves: Saves }) {
  const games = useMemo(() => saves.underway(MOST_SHOWN), [saves]);
  if (games.length === 0) return null;
  return (
    <section class="underway">
      <h2>{text.storage.underway}</h2>
      <div class="toolbar">
        {games.map(({ address, title }) => (
          <a key={address} class="button" href={address}>
            <Icon name="play" /> <span>{title}</span>
          </a>
        ))}
      </div>
    </section>
  );
}
