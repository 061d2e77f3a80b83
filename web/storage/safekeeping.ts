/** Guards the player's work against the browser's clearing, and against the page's own reloads. */
import { effect } from "@preact/signals";
import { LANGUAGE } from "./settings";
import type { Store } from "./store";

/** Asks at the first piece of work and no sooner, since Firefox puts the question to the player. */
export function askToPersist(store: Store, manager?: Pick<StorageManager, "persist">): void {
  effect(() => void (store.hasWork.value && manager?.persist?.().catch(() => {})));
}

/** The address carries a language that can't be stored, so that is no loss. */
export const hasUnsavedWork = (store: Store): boolean =>
  [...store.unsaved.value.keys()].some((key) => key !== LANGUAGE.key);
