import { useMemo, useState } from "preact/hooks";
import type { CatalogPuzzle } from "../../catalog/catalog";
import { allPuzzles, coverOf, isCardSolved, isExhibit } from "../../catalog/catalog";
import { LEVELS } from "../../catalog/recipes";
import { dailyLink, editLink, endlessLink } from "../../parts/links";
import type { Services } from "../../parts/services";
import { days, home, text } from "../../text";
import { ownedEdition } from "../../toys/edition";
import { Button } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { Icon } from "../../ui/Icon";
import styles from "./collection.module.css";
import { SeriesLink } from "./EndlessLinks";
import endlessLinksStyles from "./endless-links.module.css";
import { findsTiles, isFound, seriesFound } from "./found";
import { PuzzleCard } from "./PuzzleCard";
import { ShelfButton } from "./ShelfButton";

// Kept for the way back from a puzzle that the search found.
let lastQuery = "";

/** The catalogue, from easy to hard. A search only hides cards, since their pictures are slow to draw. */
export function Collection({ services, day }: { services: Services; day: string }) {
  const { progress, store } = services;
  // The calendar puzzle changes with the day.
  const entries = useMemo(allPuzzles, [day]);
  const [query, setQuery] = useState(lastQuery);
  // A toy has one card, and only a search brings out its other boards.
  const covers = entries.filter(
    (entry) => entry.card === (ownedEdition(entry, store)?.card ?? coverOf(entry)),
  );
  const found = query.trim() ? entries.filter((entry) => isFound(entry, query)) : covers;
  const { daily, endless } = seriesFound(query);
  const hasTiles = findsTiles(query);
  const linkCount = daily.length + endless.length + Number(hasTiles);
  const isSolved = (entry: CatalogPuzzle) => isCardSolved(entry, progress.solved.value);
  const tally = (some: CatalogPuzzle[]) =>
    text.gallery.progress(
      some.filter(isSolved).length,
      some.filter((one) => !isExhibit(one)).length,
    );
  function search(words: string) {
    lastQuery = words;
    setQuery(words);
  }
  return (
    <section class={query.trim() ? `${styles.collection} ${styles.searching}` : styles.collection}>
      <div class={`flow across ${styles.collectionHead}`}>
        <h2>{home.collection}</h2>
        <label class={styles.search}>
          <Icon name="ask" />
          <input
            type="search"
            aria-label={home.search}
            placeholder={home.search}
            value={query}
            onInput={({ currentTarget }) => search(currentTarget.value)}
          />
        </label>
      </div>
      <p class="aside" role="status">
        {query.trim() && home.found(found.length + linkCount)}
      </p>
      {found.length + linkCount === 0 && (
        <div class={`toolbar wrapping ${styles.notFound}`}>
          <ShelfButton store={store} />
          <Button label={home.drawIt} icon="pencil" run={() => goTo(editLink())} />
        </div>
      )}
      {linkCount > 0 && (
        <div class={`${endlessLinksStyles.endlessLinks} ${styles.foundLinks}`}>
          {hasTiles && (
            <SeriesLink
              series="edges"
              title={home.tiles}
              href={editLink("new-edges")}
              icon="pencil"
              about={home.tilesAbout}
            />
          )}
          {daily.map((series) => (
            <SeriesLink
              key={dailyLink(series)}
              series={series}
              href={dailyLink(series)}
              icon="calendar"
              about={days.today}
            />
          ))}
          {endless.map((series) => (
            <SeriesLink
              key={series}
              series={series}
              href={endlessLink({ series })}
              icon="dice"
              about={home.endlessAbout}
            />
          ))}
        </div>
      )}
      {LEVELS.map((level) => {
        const group = entries.filter(
          (entry) => entry.level === level && (covers.includes(entry) || found.includes(entry)),
        );
        return (
          <div key={level} hidden={!group.some((entry) => found.includes(entry))}>
            <h3>
              {text.gallery.levels[level]}{" "}
              <small>{tally(group.filter((entry) => covers.includes(entry)))}</small>
            </h3>
            <ul class={styles.shelf} data-shelf={level}>
              {group.map((entry) => (
                <PuzzleCard
                  key={entry.id}
                  entry={entry}
                  solved={isSolved(entry)}
                  isCover={!query.trim()}
                  hidden={!found.includes(entry)}
                />
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}
