import { SERIES } from "../../catalog/bank";
import { EndlessStock } from "../../storage/endlessStock";
import type { Store } from "../../storage/store";
import { text } from "../../text";
import { home } from "../../text/home";
import { Icon } from "../../ui/Icon";
import { endlessLink } from "../route";

/** One press opens a new puzzle, at the level last played. */
export function EndlessLinks({ store }: { store: Store }) {
  const stock = new EndlessStock(store);
  return (
    <section>
      <h2>
        {home.endless} <small>{home.endlessAbout}</small>
      </h2>
      <div class="endless-links">
        {SERIES.map((series) => (
          <a key={series} class={`card tint-${series}`} href={endlessLink({ series })}>
            <Icon name="dice" />
            <b>{text.maker.series[series]}</b>
            <small>{text.gallery.levels[stock.levelOf(series)]}</small>
          </a>
        ))}
      </div>
    </section>
  );
}
