import { useMemo, useState } from "preact/hooks";
import { type CatalogPuzzle, findPuzzle, TOYS } from "../catalog/catalog";
import { editLink, playLink } from "../parts/links";
import { Sample } from "../parts/Picture";
import { titleOf } from "../parts/titles";
import type { Store } from "../storage/store";
import { toys as words } from "../text";
import { home } from "../text/around";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Editions } from "./Editions";
import { hasEditions, ownedEdition, TILES_SOLD_AS } from "./edition";
import { arriveWithSetUp } from "./setUps";
import { ToyCard } from "./ToyCard";
import styles from "./toys.module.css";

export function Shelf({ store, onClose }: { store: Store; onClose(): void }) {
  const toys = useMemo(
    () => TOYS.flatMap((id) => findPuzzle(id) ?? []).map((toy) => ownedEdition(toy, store) ?? toy),
    [],
  );
  const tiles = useMemo(() => findPuzzle("heads-and-tails") as CatalogPuzzle, []);
  const [undecided, setUndecided] = useState<CatalogPuzzle | null>(null);

  function enter(toy: CatalogPuzzle, event: MouseEvent) {
    if (!toy.toy?.set_up || ownedEdition(toy, store)) return;
    if (!hasEditions(toy)) return arriveWithSetUp(toy);
    event.preventDefault();
    setUndecided(toy);
  }

  return (
    <>
      <Dialog title={words.title} ignoresSecondTap onClose={onClose}>
        <p>{words.about}</p>
        <ul class={styles.toys}>
          {toys.map((toy) => {
            const names = toy.toy?.sold_as;
            return (
              <ToyCard
                key={toy.card}
                href={playLink(toy.card)}
                title={titleOf(toy)}
                about={names && words.fits(names)}
                onClick={(event) => enter(toy, event)}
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
      {undecided && <Editions toy={undecided} store={store} onClose={() => setUndecided(null)} />}
    </>
  );
}
