import { useLayoutEffect } from "preact/hooks";
import { SERIES, type Series } from "../../catalog/bank";
import { text } from "../../text";
import { chapters } from "../../text/chapters";
import { clock } from "../../text/formats";
import { path } from "../../text/path";
import { switchTo } from "../../ui/back";
import { useTitle } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { BackLink } from "../BackLink";
import { usePack } from "../packs";
import { STATS_LINK } from "../route";
import type { Services } from "../services";
import { Cover } from "./Cover";
import {
  chaptersOf,
  idOf,
  keyOf,
  linkTo,
  nextStop,
  type Stop,
  seriesLink,
  solvedAmong,
} from "./outline";
import { useSolved } from "./solved";
import "../ledger.css";
import "./chapters.css";

function LevelLink({
  stop,
  isNext,
  services,
}: {
  stop: Stop;
  isNext: boolean;
  services: Services;
}) {
  const isSolved = services.progress.solved.value.has(idOf(stop));
  const { best } = services.times.of(idOf(stop));
  const isGuided = stop.number === 1;
  const caption = best === null ? isGuided && chapters.guided : clock(best);
  const facts = [
    path.level(path.chapters[stop.series][stop.chapter], stop.number),
    isGuided && chapters.guided,
    isSolved && text.gallery.solved,
    best !== null && clock(best),
  ];
  return (
    <a
      class={isSolved ? "level solved" : "level"}
      href={linkTo(stop)}
      aria-current={isNext ? "step" : undefined}
    >
      <span class="spoken">{text.spoken.facts(facts.filter((fact) => fact !== false))}</span>
      <b aria-hidden="true">{text.number(stop.number)}</b>
      {isSolved && <Icon name="check" />}
      {caption && <small aria-hidden="true">{caption}</small>}
    </a>
  );
}

/** One series, with every level open. */
export function Chapters({ series, services }: { series: Series; services: Services }) {
  const solved = useSolved(services.progress);
  const next = nextStop(series, solved);
  // The pack gives only the pictures, so the list doesn't wait for it.
  const [pack] = usePack(`path-${series}`);
  useTitle(text.pageTitle(`${path.series[series]} · ${path.title}`));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document
      .querySelector(".chapter + .chapter:has([aria-current])")
      ?.scrollIntoView({ block: "nearest" });
  }, []);
  function switchSeries(event: MouseEvent, to: Series) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    switchTo(seriesLink(to));
  }
  return (
    <div class="ledger">
      <header>
        <BackLink />
        <h1>{path.title}</h1>
        <a class="button" href={STATS_LINK}>
          {path.stats}
        </a>
      </header>
      <nav class="series" aria-label={path.title}>
        {SERIES.map((each) => (
          <a
            key={each}
            href={seriesLink(each)}
            aria-current={each === series ? "page" : undefined}
            onClick={(event) => switchSeries(event, each)}
          >
            {path.series[each]}
          </a>
        ))}
      </nav>
      <main>
        {chaptersOf(series).map((stops) => {
          const [{ chapter }] = stops;
          const code = pack?.get(keyOf(stops[0]))?.code;
          return (
            <section key={series + chapter} class="chapter">
              <div class="chapter-picture">{code && <Cover code={code} />}</div>
              <div>
                <h2>
                  {path.chapters[series][chapter]}{" "}
                  <small>
                    {text.gallery.progress(solvedAmong(stops, solved).length, stops.length)}
                  </small>
                </h2>
                <p class="aside">{chapters.ideas[series][chapter]}</p>
              </div>
              <ol>
                {stops.map((stop) => (
                  <li key={stop.number}>
                    <LevelLink
                      stop={stop}
                      isNext={!!next && idOf(next) === idOf(stop)}
                      services={services}
                    />
                  </li>
                ))}
              </ol>
            </section>
          );
        })}
      </main>
    </div>
  );
}
