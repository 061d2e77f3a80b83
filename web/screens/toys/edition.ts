import { CALENDARS } from "../../catalog/toys";
import type { CatalogId } from "../../generated/messages";
import { storedEdition } from "../../storage/edition";
import type { Store } from "../../storage/store";

export function ownedCalendar(store: Store): CatalogId | undefined {
  const stored = storedEdition(store).read();
  return CALENDARS.find((id) => id === stored);
}
