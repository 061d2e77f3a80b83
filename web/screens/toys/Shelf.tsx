import { useMemo, useState } from "preact/hooks";
import { type CatalogPuzzle, findChallenge } from "../../catalog/catalog";
import { isSetUpAnew, TOYS } from "../../catalog/toys";
import type { CatalogId } from "../../generated/messages";
import type { Store } from "../../storage/store";
import { home } from "../../text/home";
import { toys as words } from "../../text/toys";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { titleOf } from "../challenge";
import { Sample } from "../Picture";
import { arriveWith } from "../play/arrival";
import { editLink, playLink } from "../route";
import { Editions } from "./Editions";
import { ownedCalendar } from "./edition";
import { SOLD_AS, TILES_SOLD_AS } from "./soldAs";
import { ToyCard } from "./ToyCard";

export function Shelf({ store, onClose }: { store: Store; onClose(): void }) {
  const owned = ownedCalendar(store);
  const toys = useMemo(
    () => TOYS.flatMap(([id]) => findChallenge(id === "calendar" ? (owned ?? id) : id) ?? []),
    [],
  );
  const tiles = useMemo(() => findChallenge("heads-and-tails") as CatalogPuzzle, []);
  const [asksEdition, setAsksEdition] = useState(false);

  function enter(card: string, event: MouseEvent) {
    if (card === owned) return;
    if (isSetUpAnew(card)) arriveWith("setUp", playLink(card));
    if (card !== "calendar") return;
    event.preventDefault();
    setAsksEdition(true);
  }

  return (
    <>
      <Dialog title={words.title} onClose={onClose}>
        <p>{words.about}</p>
        <ul class="toys">
          {toys.map((toy) => {
            const names = SOLD_AS[toy.card as CatalogId];
            return (
              <ToyCard
                key={toy.card}
                href={playLink(toy.card)}
                title={titleOf(toy)}
                about={names && words.fits(names)}
                onClick={(event) => enter(toy.card, event)}
              >
                <Sample puzzle={toy.puzzle} />
              </ToyCard>
            );
          })}
          <ToyCard
            href={editLink("new-edges")}
            title={home.tiles}
            about={words.fits(TILES_SOLD_AS)}
          >
            <Sample puzzle={tiles.puzzle} />
          </ToyCard>
          <ToyCard href={editLink()} title={words.other}>
            <Icon name="pencil" />
          </ToyCard>
        </ul>
        <p class="aside">{words.noTie}</p>
      </Dialog>
      {asksEdition && <Editions store={store} onClose={() => setAsksEdition(false)} />}
    </>
  );
}
