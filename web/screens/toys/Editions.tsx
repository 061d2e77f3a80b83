import { useMemo } from "preact/hooks";
import { findChallenge } from "../../catalog/catalog";
import { CALENDARS } from "../../catalog/toys";
import type { TilesPuzzle } from "../../generated/messages";
import { storedEdition } from "../../storage/edition";
import type { Store } from "../../storage/store";
import { toys as words } from "../../text/toys";
import { Dialog } from "../../ui/Dialog";
import { titleOf } from "../challenge";
import { Picture } from "../Picture";
import { playLink } from "../route";
import { PiecePicture } from "./PiecePicture";
import { ToyCard } from "./ToyCard";

interface Props {
  store: Store;
  /** The edition in play. */
  current?: string;
  onClose(): void;
}

/** The calendars differ mostly in their pieces, so each shows them all. */
export function Editions({ store, current, onClose }: Props) {
  const editions = useMemo(() => CALENDARS.flatMap((id) => findChallenge(id) ?? []), []);
  function choose(card: string, event: MouseEvent) {
    storedEdition(store).update(() => card);
    if (card !== current) return;
    event.preventDefault();
    (event.target as Element).closest("dialog")?.close();
  }
  return (
    <Dialog title={words.edition} onClose={onClose}>
      <p>{words.editionAbout}</p>
      <ul class="toys editions">
        {editions.map((edition) => (
          <ToyCard
            key={edition.card}
            href={playLink(edition.card)}
            title={titleOf(edition)}
            isCurrent={edition.card === current}
            onClick={(event) => choose(edition.card, event)}
          >
            <Picture puzzle={edition.puzzle} given={[]} moves={[]} />
            <div class="edition-pieces" aria-hidden="true">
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
