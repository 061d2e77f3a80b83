import { SERIES_NAMES } from "../../families";
import type { SeriesName } from "../../generated/messages";
import { endlessLink } from "../../parts/links";
import { tintOf } from "../../parts/tint";
import type { EndlessStock } from "../../storage/endlessStock";
import { home, seriesWords, text } from "../../text";
import { Icon, type IconName } from "../../ui/Icon";
import styles from "./endless-links.module.css";

interface LinkProps {
  series: SeriesName;
  /** In place of the series' name. */
  title?: string;
  href: string;
  icon: IconName;
  about: string;
}

export function SeriesLink({ series, title, href, icon, about }: LinkProps) {
  return (
    <a class="card" style={tintOf(series)} href={href}>
      <Icon name={icon} />
      <b>{title ?? seriesWords[series].name}</b>
      <small>{about}</small>
    </a>
  );
}

/** One press opens a new puzzle, at the level last played. */
export function EndlessLinks({ stock }: { stock: EndlessStock }) {
  return (
    <section>
      <h2>
        {home.endless} <small>{home.endlessAbout}</small>
      </h2>
      <div class={styles.endlessLinks}>
        {SERIES_NAMES.map((series) => (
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
