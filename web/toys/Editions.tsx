import { useMemo } from "preact/hooks";
import { boardsOf, type CatalogPuzzle, findPuzzle } from "../catalog/catalog";
import type { TilesPuzzle } from "../generated/messages";
import { playLink } from "../parts/links";
import { Picture } from "../parts/Picture";
import { titleOf } from "../parts/titles";
import { CALENDAR_EDITION } from "../storage/settings";
import type { Store } from "../storage/store";
import { toys as words } from "../text";
import { Dialog } from "../ui/Dialog";
import { onSameDate } from "./edition";
import { PiecePicture } from "./PiecePicture";
import { ToyCard } from "./ToyCard";
import styles from "./toys.module.css";

interface Props {
  store: Store;
  toy: CatalogPuzzle;
  isInPlay?: boolean;
  onClose(): void;
}

const editionsLike = (calendar: CatalogPuzzle) =>
  boardsOf(calendar).map((edition) => {
    const id = onSameDate(edition.id, calendar);
    return { ...(findPuzzle(id) as CatalogPuzzle), link: playLink(id) };
  });

/** The calendars differ mostly in their pieces, so each shows them all. */
export function Editions({ store, toy, isInPlay, onClose }: Props) {
  const current = isInPlay && toy.card;
  const editions = useMemo(() => editionsLike(toy), []);
  function choose(card: string, event: MouseEvent) {
    store.slot(CALENDAR_EDITION).update(() => card);
    if (card !== current) return;
    event.preventDefault();
    (event.target as Element).closest("dialog")?.close();
  }
  return (
    <Dialog title={words.edition} ignoresSecondTap onClose={onClose}>
      <p>{words.editionAbout}</p>
      <ul class={`${styles.toys} ${styles.editions}`}>
        {editions.map(({ link, ...edition }) => (
          <ToyCard
            key={edition.card}
            href={link}
            title={titleOf(edition)}
            isCurrent={edition.card === current}
            onClick={(event) => choose(edition.card, event)}
          >
            <Picture puzzle={edition.puzzle} given={[]} moves={[]} />
            <div class={styles.editionPieces} aria-hidden="true">
              {(edition.puzzle as TilesPuzzle).pieces.map(({ name }) => (
                <PiecePicture key={name} puzzle={edition.puzzle} name={name} />
              ))}
            </div>
          </ToyCard>
        ))}
      </ul>
    </Dialog>
  );
}
