import { useMemo } from "preact/hooks";
import { allPuzzles } from "../../catalog/catalog";
import { dailyLink, editLink, endlessLink, PUZZLES_LINK } from "../../parts/links";
import type { Services } from "../../parts/services";
import { today } from "../../parts/today";
import { days, home, seriesWords } from "../../text/around";
import { Button } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { Icon } from "../../ui/Icon";
import { Collection } from "./Collection";
import { Endless } from "./Endless";
import { findsTiles, isFound, seriesFound } from "./found";
import { LinkCard, LinkCards } from "./LinkCard";
import styles from "./more-puzzles.module.css";
import { Page } from "./Page";
import { searched } from "./place";
import { ShelfButton } from "./ShelfButton";

/** What the search finds outside the collection. */
function linksFound(query: string) {
  const { daily, endless } = seriesFound(query);
  const tiles = { href: editLink("new-edges"), title: home.tiles, about: home.tilesAbout };
  return [
    ...(findsTiles(query) ? [{ ...tiles, series: "edges", icon: "pencil" } as const] : []),
    ...daily.map((series) => ({
      series,
      href: dailyLink(series),
      icon: "calendar" as const,
      title: seriesWords[series].name,
      about: days.today,
    })),
    ...endless.map((series) => ({
      series,
      href: endlessLink({ series }),
      icon: "dice" as const,
      title: seriesWords[series].name,
      about: home.endlessAbout,
    })),
  ];
}

/** Every way to another puzzle, under one search. */
export function MorePuzzles({ services }: { services: Services }) {
  // The calendar puzzle changes with the day.
  const entries = useMemo(allPuzzles, [today.value]);
  const query = searched.value.trim();
  const found = query ? entries.filter((entry) => isFound(entry, query)) : null;
  const links = linksFound(query);
  return (
    <Page link={PUZZLES_LINK} title={home.doors.puzzles.title}>
      <label class={styles.search}>
        <Icon name="ask" />
        <input
          type="search"
          aria-label={home.search}
          placeholder={home.search}
          value={searched.value}
          onInput={({ currentTarget }) => {
            searched.value = currentTarget.value;
          }}
        />
      </label>
      <p class={`aside ${styles.foundCount}`} role="status">
        {found && home.found(found.length + links.length)}
      </p>
      {found?.length === 0 && links.length === 0 && (
        <div class="toolbar wrapping">
          <ShelfButton store={services.store} />
          <Button label={home.drawIt} icon="pencil" run={() => goTo(editLink())} />
        </div>
      )}
      {links.length > 0 && (
        <LinkCards>
          {links.map((link) => (
            <LinkCard key={link.href} {...link} />
          ))}
        </LinkCards>
      )}
      {!found && <Endless services={services} />}
      <Collection services={services} entries={entries} found={found} />
    </Page>
  );
}
