import { boardsOf, type CatalogPuzzle, findPuzzle } from "../catalog/catalog";
import { CALENDAR_EDITION } from "../storage/settings";
import type { Store } from "../storage/store";

export const hasEditions = ({ toy }: CatalogPuzzle): boolean => toy?.set_up === "date";

/** The edition of this toy that the player has chosen, if any. */
export function ownedEdition(toy: CatalogPuzzle, store: Store): CatalogPuzzle | null {
  const owned = hasEditions(toy) && store.slot(CALENDAR_EDITION).read();
  return owned && boardsOf(toy).some(({ id }) => id === owned) ? findPuzzle(owned) : null;
}

/** Picture tiles differ from box to box, so the catalogue has no such toy. */
export const TILES_SOLD_AS = ["Scramble Squares"];
