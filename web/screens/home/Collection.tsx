import type { CatalogPuzzle } from "../../catalog/catalog";
import { coverOf, isCardSolved, isExhibit } from "../../catalog/catalog";
import { LEVELS } from "../../catalog/recipes";
import { classes } from "../../core/classes";
import type { Services } from "../../parts/services";
import { text } from "../../text";
import { home } from "../../text/around";
import { ownedEdition } from "../../toys/edition";
import styles from "./collection.module.css";
import { PuzzleCard } from "./PuzzleCard";

interface Props {
  services: Services;
  entries: CatalogPuzzle[];
  /** Null while nothing is searched for. */
  found: CatalogPuzzle[] | null;
}

/** The catalogue, from easy to hard. A search only hides cards, since their pictures are slow to draw. */
export function Collection({ services: { progress, store }, entries, found }: Props) {
  // A toy has one card, and only a search brings out its other boards.
  const covers = entries.filter(
    (entry) => entry.card === (ownedEdition(entry, store)?.card ?? coverOf(entry)),
  );
  const shown = found ?? covers;
  const isSolved = (entry: CatalogPuzzle) => isCardSolved(entry, progress.solved.value);
  const tally = (some: CatalogPuzzle[]) =>
    text.gallery.progress(
      some.filter(isSolved).length,
      some.filter((one) => !isExhibit(one)).length,
    );
  return (
    <section class={classes(styles.collection, !found && styles.whole)} hidden={shown.length === 0}>
      <h2>{home.collection}</h2>
      {LEVELS.map((level) => {
        const group = entries.filter(
          (entry) => entry.level === level && (covers.includes(entry) || shown.includes(entry)),
        );
        return (
          <div key={level} hidden={!group.some((entry) => shown.includes(entry))}>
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
                  isCover={!found}
                  hidden={!shown.includes(entry)}
                />
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}
