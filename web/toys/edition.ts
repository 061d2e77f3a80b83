import { boardsOf, type CatalogPuzzle, findPuzzle } from "../catalog/catalog";
import { withBlockers } from "../catalog/variants";
import type { TilesPuzzle } from "../generated/messages";
import { CALENDAR_EDITION } from "../storage/settings";
import type { Store } from "../storage/store";
import { dialsOf, idWords, onDateOf } from "./dates";

export const hasEditions = ({ toy }: CatalogPuzzle): boolean => toy?.set_up === "date";

/** The edition of this toy that the player has chosen, if any. */
export function ownedEdition(toy: CatalogPuzzle, store: Store): CatalogPuzzle | null {
  const owned = hasEditions(toy) && store.slot(CALENDAR_EDITION).read();
  return owned && boardsOf(toy).some(({ id }) => id === owned) ? findPuzzle(owned) : null;
}

/** The id of an edition on this calendar's date. Today's has none, so it moves on at midnight. */
export function onSameDate(card: string, calendar: CatalogPuzzle): string {
  const edition = findPuzzle(card) as CatalogPuzzle;
  const puzzle = edition.puzzle as TilesPuzzle;
  const blockers = onDateOf(dialsOf(puzzle), dialsOf(calendar.puzzle as TilesPuzzle));
  const id = [card, ...idWords(dialsOf(withBlockers(puzzle, blockers)))].join("-");
  return id === edition.id ? card : id;
}

/** Picture tiles differ from box to box, so the catalogue has no such toy. */
export const TILES_SOLD_AS = ["Scramble Squares"];
