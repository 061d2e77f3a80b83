import { useRef } from "preact/hooks";
import type { CatalogPuzzle } from "../../catalog/catalog";
import { boardsOf, isExhibit } from "../../catalog/catalog";
import { familyOf } from "../../families";
import { playLink } from "../../parts/links";
import { Sample } from "../../parts/Picture";
import { wordsOf } from "../../parts/titles";
import { text } from "../../text";
import { home } from "../../text/around";
import { hasEditions } from "../../toys/edition";
import { useCameNear } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import styles from "./home.module.css";

function kindOf(entry: CatalogPuzzle, isCover?: boolean): string {
  const { puzzle, toy } = entry;
  const kind = familyOf(puzzle).words.name(puzzle);
  const { length } = toy?.own_card ? [] : boardsOf(entry).filter((board) => !board.toy?.own_card);
  const more = hasEditions(entry) ? home.editions : home.boards;
  return isCover && length > 1 ? `${kind} · ${more(length)}` : kind;
}

interface Props {
  entry: CatalogPuzzle;
  solved?: boolean;
  hidden?: boolean;
  /** It stands for all the boards of its toy. */
  isCover?: boolean;
}

export function PuzzleCard({ entry, solved, hidden, isCover }: Props) {
  const { card, puzzle, given } = entry;
  const { title, about } = wordsOf(entry);
  const frame = useRef<HTMLDivElement>(null);
  const isNear = useCameNear(frame); // to draw every card would stall the first screen
  return (
    <li hidden={hidden}>
      <a class="card" href={playLink(card)}>
        <div class="card-picture" ref={frame}>
          {isNear && <Sample puzzle={puzzle} given={given} />}
        </div>
        <h4>{title}</h4>
        <p class={styles.cardKind}>
          {isExhibit(entry) ? text.gallery.exhibit : kindOf(entry, isCover)}
        </p>
        <p class={styles.cardAbout}>{about}</p>
        {solved && (
          <p class={`outlined across ${styles.cardSolved}`}>
            <Icon name="check" /> {text.gallery.solved}
          </p>
        )}
      </a>
    </li>
  );
}
