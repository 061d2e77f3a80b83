import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { classes } from "../../core/classes";
import { familyOf } from "../../families";
import type { PuzzleFile } from "../../generated/messages";
import { editLink, ownLink } from "../../parts/links";
import { Picture } from "../../parts/Picture";
import type { Services } from "../../parts/services";
import { titleOfFile } from "../../parts/titles";
import { finished } from "../../storage/drafts";
import { ownMark } from "../../storage/identity";
import { latestFirst, type OwnPuzzle } from "../../storage/ownPuzzles";
import { fitsOnPage } from "../../storage/puzzleFile";
import { text } from "../../text";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import styles from "./home.module.css";

const words = text.own;

// A huge puzzle must not hold up this page, which is the only place to delete it.
const MOST_CELLS = { drawn: 2500, sampled: 100 };

function OwnPicture({ file }: { file: PuzzleFile }) {
  return useMemo(() => {
    const whole = finished(file);
    const { puzzle, given } = (whole ?? file).position;
    const { rules } = familyOf(puzzle);
    const cells = rules.cells(puzzle).length;
    if (cells === 0 || cells > MOST_CELLS.drawn) return null;
    const moves = whole && cells <= MOST_CELLS.sampled ? rules.sample(puzzle, given) : [];
    return <Picture puzzle={puzzle} given={given} moves={moves} solid />;
  }, [file]);
}

interface CardProps {
  entry: OwnPuzzle;
  solved: ReadonlySet<string>;
  deleted: boolean;
  toggle(): void;
}

function OwnCard({ entry: { id, file, changed }, solved, deleted, toggle }: CardProps) {
  const title = titleOfFile(file);
  const whole = finished(file);
  const isPlayable = whole && fitsOnPage(file);
  return (
    <li class={classes("card", styles.ownCard, deleted && styles.deleted)}>
      {deleted && (
        <p class={styles.deletion} aria-hidden="true">
          {words.deleted(title)}
        </p>
      )}
      <a href={isPlayable ? ownLink(id) : editLink(id)}>
        <div class="card-picture">
          <OwnPicture file={file} />
        </div>
        <h3>{title}</h3>
        <p class={styles.cardKind}>{isPlayable ? words.changed(changed) : words.unfinished}</p>
        {whole && solved.has(ownMark(whole.position)) && (
          <p class={`outlined across ${styles.cardSolved}`}>
            <Icon name="check" /> {text.gallery.solved}
          </p>
        )}
      </a>
      {/* It is there from the start, since a region that arrives filled is not announced. */}
      <p class="spoken" role="status">
        {deleted && words.deleted(title)}
      </p>
      <div class="toolbar">
        {!deleted && (
          <a class="button" href={editLink(id)} aria-label={words.editNamed(title)}>
            <Icon name="pencil" /> {words.edit}
          </a>
        )}
        {/* One button for both, so that it keeps the focus. */}
        <Button
          label={deleted ? words.restore : words.deleteNamed(title)}
          icon={deleted ? "undo" : "close"}
          look={deleted ? "plain" : "bare"}
          run={toggle}
        />
      </div>
    </li>
  );
}

/** The player's own puzzles. A deleted one can be brought back. */
export function OwnCards({ services: { own, saves, progress } }: { services: Services }) {
  const stored = useComputed(() => own.all()).value;
  const [removed, setRemoved] = useState<OwnPuzzle[]>([]);
  // What brings back the games of each deleted puzzle.
  const games = useMemo(() => new Map<string, Promise<() => unknown>>(), []);
  const deleted = removed.filter(({ id }) => !stored.some((entry) => entry.id === id));
  const entries = [...stored, ...deleted].sort(latestFirst);

  function toggle(entry: OwnPuzzle) {
    if (deleted.includes(entry)) return own.restore(entry);
    setRemoved([...deleted, own.remove(entry.id) ?? entry]);
    games.set(entry.id, saves.remove(`own/${entry.id}`));
  }

  // Another tab's editor may bring a puzzle back too.
  useLayoutEffect(() => {
    for (const { id } of stored) {
      void games.get(id)?.then((restore) => restore());
      games.delete(id);
    }
  }, [stored]);

  if (entries.length === 0) return null;
  return (
    <section>
      <h2>{words.title}</h2>
      <ul>
        {entries.map((entry) => (
          <OwnCard
            key={entry.id}
            entry={entry}
            solved={progress.solved.value}
            deleted={deleted.includes(entry)}
            toggle={() => toggle(entry)}
          />
        ))}
      </ul>
    </section>
  );
}
