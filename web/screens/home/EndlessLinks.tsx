import { SERIES, type Series } from "../../catalog/bank";
import { EndlessStock } from "../../storage/endlessStock";
import type { Store } from "../../storage/store";
import { text } from "../../text";
import { home } from "../../text/home";
import { Icon, type IconName } from "../../ui/Icon";
import { endlessLink } from "../route";

interface LinkProps {
  series: Series;
  /** In place of the series' name. */
  title?: string;
  href: string;
  icon: IconName;
  about: string;
}

export function SeriesLink({ series, title, href, icon, about }: LinkProps) {
  return (
    <a class={`card tint-${series}`} href={href}>
      <Icon name={icon} />
      <b>{title ?? text.maker.series[series]}</b>
      <small>{about}</small>
    </a>
  );
}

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
          <SeriesLink
            key={series}
            series={series}
            href={endlessLink({ series })}
            icon="dice"
            about={text.gallery.levels[stock.levelOf(series)]}
          />
        ))}
      </div>
    </section>
  );
}
