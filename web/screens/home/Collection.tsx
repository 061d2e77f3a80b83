import { useMemo, useState } from "preact/hooks";
import { allChallenges, isCardSolved, isExhibit } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import { LEVELS } from "../../catalog/recipes";
import { coverOf } from "../../catalog/toys";
import { text } from "../../text";
import { days, home } from "../../text/home";
import { Icon } from "../../ui/Icon";
import { dailyLink, editLink, endlessLink } from "../route";
import type { Services } from "../services";
import { ownedCalendar } from "../toys/edition";
import { SeriesLink } from "./EndlessLinks";
import { findsTiles, isFound, seriesFound } from "./found";
import { PuzzleCard } from "./PuzzleCard";

// Kept for the way back from a puzzle that the search found.
let lastQuery = "";

/** The catalogue, from easy to hard. A search only hides cards, since their pictures are slow to draw. */
export function Collection({ services, day }: { services: Services; day: string }) {
  const { progress, store } = services;
  // The calendar puzzle changes with the day.
  const challenges = useMemo(allChallenges, [day]);
  const [query, setQuery] = useState(lastQuery);
  // A toy has one card, and only a search brings out its other boards.
  const owned = ownedCalendar(store) ?? "calendar";
  const covers = challenges.filter(({ card }) =>
    coverOf(card) === "calendar" ? card === owned : coverOf(card) === card,
  );
  const found = query.trim() ? challenges.filter((challenge) => isFound(challenge, query)) : covers;
  const { daily, endless } = seriesFound(query);
  const hasTiles = findsTiles(query);
  const linkCount = daily.length + endless.length + Number(hasTiles);
  const isSolved = (challenge: Challenge) => isCardSolved(challenge, progress.solved.value);
  const tally = (some: Challenge[]) =>
    text.gallery.progress(
      some.filter(isSolved).length,
      some.filter((one) => !isExhibit(one)).length,
    );
  function search(words: string) {
    lastQuery = words;
    setQuery(words);
  }
  return (
    <section class={query.trim() ? "collection searching" : "collection"}>
      <div class="collection-head">
        <h2>{home.collection}</h2>
        <label class="search">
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
      {linkCount > 0 && (
        <div class="endless-links">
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
        const group = challenges.filter(
          (challenge) =>
            challenge.level === level && (covers.includes(challenge) || found.includes(challenge)),
        );
        return (
          <div key={level} hidden={!group.some((challenge) => found.includes(challenge))}>
            <h3>
              {text.gallery.levels[level]}{" "}
              <small>{tally(group.filter((challenge) => covers.includes(challenge)))}</small>
            </h3>
            <ul class="shelf" data-shelf={level}>
              {group.map((challenge) => (
                <PuzzleCard
                  key={challenge.id}
                  challenge={challenge}
                  solved={isSolved(challenge)}
                  isCover={!query.trim()}
                  hidden={!found.includes(challenge)}
                />
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}
