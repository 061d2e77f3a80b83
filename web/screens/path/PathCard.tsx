import { SERIES, type Series } from "../../catalog/bank";
import { text } from "../../text";
import { path } from "../../text/path";
import { PATH_LINK, STATS_LINK } from "../route";
import type { Services } from "../services";
import { Cover } from "./Cover";
import { coverOf, linkTo, nextStop, seriesLink, solvedAmong, stopsOf } from "./outline";
import { useSolved } from "./solved";
import "./cards.css";

function PathCard({ series, solved }: { series: Series; solved: ReadonlySet<string> }) {
  const next = nextStop(series, solved);
  const stops = stopsOf(series);
  const done = solvedAmong(stops, solved).length;
  return (
    <a class="card path-card" href={next ? linkTo(next) : seriesLink(series)}>
      <div class="path-picture">
        <Cover code={coverOf(series)} />
      </div>
      <div>
        <h3>{path.series[series]}</h3>
        <p>{next ? path.level(path.chapters[series][next.chapter], next.number) : path.finished}</p>
        <progress value={done} max={stops.length} aria-hidden="true" />
        <p>{text.gallery.progress(done, stops.length)}</p>
      </div>
    </a>
  );
}

/** The home screen's way onto the path: each card opens the next level of its series. */
export function PathSection({ services }: { services: Services }) {
  const solved = useSolved(services.progress);
  return (
    <section class="path-section">
      <h2>
        {path.title} <small>{path.pitch}</small>
      </h2>
      <div class="path-cards">
        {SERIES.map((series) => (
          <PathCard key={series} series={series} solved={solved} />
        ))}
      </div>
      <div class="toolbar wrapping">
        <a class="button" href={PATH_LINK}>
          {path.allChapters}
        </a>
        <a class="button" href={STATS_LINK}>
          {path.stats}
        </a>
      </div>
    </section>
  );
}
