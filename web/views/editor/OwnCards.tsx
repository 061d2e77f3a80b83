import { useMemo, useState } from "preact/hooks";
import { Picture } from "../../board/Picture";
import { finished, lackOf } from "../../game/drafts";
import { fitsOnPage } from "../../game/limits";
import type { OwnPuzzle, OwnPuzzles } from "../../game/ownPuzzles";
import { sampleMoves } from "../../game/sample";
import type { Puzzle, PuzzleFile } from "../../generated/messages";
import { text } from "../../text";
import { kindOf } from "../../text/describe";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { editLink, ownLink } from "../route";

const words = text.own;

// A huge puzzle must not hold up the gallery, which is the only place to delete it.
const MOST_CELLS = { drawn: 2500, sampled: 100 };

function cellCount(puzzle: Puzzle): number {
  if (puzzle.kind === "queens") return puzzle.size ** 2;
  return (puzzle.kind === "tiles" ? puzzle.board : puzzle.tiles).length;
}

function OwnPicture({ file }: { file: PuzzleFile }) {
  return useMemo(() => {
    const whole = finished(file);
    const { puzzle, given } = (whole ?? file).position;
    const cells = cellCount(puzzle);
    if (cells === 0 || cells > MOST_CELLS.drawn) return null;
    const moves = whole && cells <= MOST_CELLS.sampled ? sampleMoves(puzzle, given) : [];
    return <Picture puzzle={puzzle} given={given} moves={moves} solid />;
  }, [file]);
}

function OwnCard({ entry, own }: { entry: OwnPuzzle; own: OwnPuzzles }) {
  const { id, file, changed } = entry;
  const { puzzle } = file.position;
  const title = file.title.trim() || text.gallery.kinds[kindOf(puzzle)];
  const isFinished = !lackOf(puzzle) && fitsOnPage(file);
  const [deleted, setDeleted] = useState(false);
  function toggle() {
    if (deleted) own.save(id, file, changed);
    else own.remove(id);
    setDeleted(!deleted);
  }
  return (
    <li class={deleted ? "card own-card deleted" : "card own-card"}>
      {deleted ? (
        <p role="status">{words.deleted(title)}</p>
      ) : (
        <a href={isFinished ? ownLink(id) : editLink(id)}>
          <div class="card-picture">
            <OwnPicture file={file} />
          </div>
          <h3>{title}</h3>
          <p class="card-kind">{isFinished ? words.changed(changed) : words.unfinished}</p>
        </a>
      )}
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

/** The gallery's section for the player's own puzzles. A deleted one can be brought back. */
export function OwnCards({ own }: { own: OwnPuzzles }) {
  const entries = useMemo(() => own.all(), [own]);
  if (entries.length === 0) return null;
  return (
    <section>
      <h2>{words.title}</h2>
      <ul>
        {entries.map((entry) => (
          <OwnCard key={entry.id} entry={entry} own={own} />
        ))}
      </ul>
    </section>
  );
}
