import { useMemo, useState } from "preact/hooks";
import { allChallenges, isExhibit } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import { LEVELS } from "../../catalog/recipes";
import type { Progress } from "../../storage/progress";
import { text } from "../../text";
import { home } from "../../text/home";
import { Icon } from "../../ui/Icon";
import { wordsOf } from "../challenge";
import { kindOf, PuzzleCard } from "./PuzzleCard";
import { matches } from "./search";

// Kept for the way back from a puzzle that the search found.
let lastQuery = "";

function isFound(challenge: Challenge, query: string): boolean {
  const { title, about } = wordsOf(challenge);
  return matches(query, [
    title,
    about,
    challenge.id,
    kindOf(challenge),
    text.gallery.levels[challenge.level],
  ]);
}

/** The catalogue, from easy to hard. A search only hides cards, since their pictures are slow to draw. */
export function Collection({ progress, day }: { progress: Progress; day: string }) {
  // The calendar puzzle changes with the day.
  const challenges = useMemo(allChallenges, [day]);
  const [query, setQuery] = useState(lastQuery);
  const found = challenges.filter((challenge) => isFound(challenge, query));
  const isSolved = ({ id }: Challenge) => progress.solved.value.has(id);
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
        {query.trim() && home.found(found.length)}
      </p>
      {LEVELS.map((level) => {
        const group = challenges.filter((challenge) => challenge.level === level);
        return (
          <div key={level} hidden={!group.some((challenge) => found.includes(challenge))}>
            <h3>
              {text.gallery.levels[level]} <small>{tally(group)}</small>
            </h3>
            <ul class="shelf">
              {group.map((challenge) => (
                <PuzzleCard
                  key={challenge.id}
                  challenge={challenge}
                  solved={isSolved(challenge)}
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
