import { SERIES_NAMES } from "../../families";
import type { SeriesName } from "../../generated/messages";
import { PATH_LINK } from "../../parts/links";
import type { Services } from "../../parts/services";
import { text } from "../../text";
import { path, seriesWords } from "../../text/around";
import { Cover } from "./Cover";
import styles from "./cards.module.css";
import { linkTo, nextStop, seriesLink, solvedAmong, stopsOf, titleOf } from "./outline";

function PathCard({ series, solved }: { series: SeriesName; solved: ReadonlySet<string> }) {
  const next = nextStop(series, solved);
  const stops = stopsOf(series);
  const done = solvedAmong(stops, solved).length;
  return (
    <a class={`card slim ${styles.pathCard}`} href={next ? linkTo(next) : seriesLink(series)}>
      <div class={styles.pathPicture}>
        <Cover series={series} />
      </div>
      <div>
        <h3>{seriesWords[series].name}</h3>
        <p>{next ? titleOf(next) : path.finished}</p>
        <progress value={done} max={stops.length} aria-hidden="true" />
        <p class="spoken">{text.gallery.progress(done, stops.length)}</p>
      </div>
    </a>
  );
}

/** The home screen's way onto the path: each card opens the next level of its series. */
export function PathSection({ services }: { services: Services }) {
  const solved = services.progress.solved.value;
  return (
    <section>
      <div class={`across ${styles.pathHead}`}>
        <h2>
          {path.title} <small>{path.pitch}</small>
        </h2>
        <a href={PATH_LINK}>{path.allChapters}</a>
      </div>
      <div class={styles.pathCards}>
        {SERIES_NAMES.map((series) => (
          <PathCard key={series} series={series} solved={solved} />
        ))}
      </div>
    </section>
  );
}
