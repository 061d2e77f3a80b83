import { useLayoutEffect } from "preact/hooks";
import { classes } from "../../core/classes";
import { SERIES_NAMES } from "../../families";
import type { SeriesName } from "../../generated/messages";
import { BackLink } from "../../parts/BackLink";
import { packIfAny } from "../../parts/bank";
import ledgerStyles from "../../parts/ledger.module.css";
import { GALLERY_LINK, STATS_LINK } from "../../parts/links";
import { Picture } from "../../parts/Picture";
import type { Services } from "../../parts/services";
import { text } from "../../text";
import { chapters, path, seriesWords } from "../../text/around";
import { clock } from "../../text/formats";
import { switchTo, useAsOrigin } from "../../ui/back";
import { useAwaited, useTitle } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { isOnline } from "../../ui/online";
import styles from "./chapters.module.css";
import {
  chaptersOf,
  ideaOf,
  idOf,
  keyOf,
  linkTo,
  nameOf,
  nextStop,
  type Stop,
  seriesLink,
  solvedAmong,
  titleOf,
} from "./outline";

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
  const hasTutorial = stop.number === 1;
  const caption = best === null ? hasTutorial && chapters.hasTutorial : clock(best);
  const facts = [
    titleOf(stop),
    hasTutorial && chapters.hasTutorial,
    isSolved && text.gallery.solved,
    best !== null && clock(best),
  ];
  return (
    <a
      class={classes("flow across", styles.level, isSolved && styles.solved)}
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
export function Chapters({ series, services }: { series: SeriesName; services: Services }) {
  const solved = services.progress.solved.value;
  const next = nextStop(series, solved);
  // The pack gives only the pictures, so the list doesn't wait for it.
  const pack = useAwaited(() => packIfAny(`path-${series}`), [series, isOnline.value]);
  useTitle(text.pageTitle(`${seriesWords[series].name} · ${path.title}`));
  useAsOrigin(seriesLink(series));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document
      .querySelector("section + section:has([aria-current])")
      ?.scrollIntoView({ block: "nearest" });
  }, []);
  function switchSeries(event: MouseEvent, to: SeriesName) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    switchTo(seriesLink(to));
  }
  return (
    <div class={ledgerStyles.ledger}>
      <header>
        <BackLink to={GALLERY_LINK} />
        <h1>{path.title}</h1>
        <a class="button" href={STATS_LINK}>
          {path.stats}
        </a>
      </header>
      <nav class={styles.series} aria-label={path.title}>
        {SERIES_NAMES.map((each) => (
          <a
            key={each}
            href={seriesLink(each)}
            aria-current={each === series ? "page" : undefined}
            onClick={(event) => switchSeries(event, each)}
          >
            {seriesWords[each].name}
          </a>
        ))}
      </nav>
      <main>
        {chaptersOf(series).map((stops) => {
          const [{ chapter }] = stops;
          const first = pack?.get(keyOf(stops[0]));
          return (
            <section key={series + chapter} class={styles.chapter}>
              <div class={styles.chapterPicture}>{first && <Picture {...first.start()} />}</div>
              <div>
                <h2>
                  {nameOf(stops[0])}{" "}
                  <small>
                    {text.gallery.progress(solvedAmong(stops, solved).length, stops.length)}
                  </small>
                </h2>
                <p class="aside">{ideaOf(stops[0])}</p>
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
