/** A reload loses what storage has refused, so the player is asked first. */
import { hasUnsavedWork } from "../storage/safekeeping";
import type { Store } from "../storage/store";
import { text } from "../text";

/** The unsaved work that the player has agreed to lose. */
let givenUp: unknown;

const isAtRisk = (store: Store) => hasUnsavedWork(store) && givenUp !== store.unsaved.value;

/** For the page's own reloads. It asks by itself, since iOS never fires `beforeunload`. */
export function mayReload(store: Store): boolean {
  if (isAtRisk(store) && !confirm(text.storage.reloadAnyway)) return false;
  givenUp = store.unsaved.value;
  return true;
}

export function askBeforeLeaving(store: Store): void {
  addEventListener("beforeunload", (event) => {
    if (isAtRisk(store)) event.preventDefault();
  });
}
