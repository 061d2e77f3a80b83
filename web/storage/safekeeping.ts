/** Guards the player's work against the browser's clearing, and against the page's own reloads. */
import { effect } from "@preact/signals";
import { OWN_PREFIXES } from "./ownPuzzles";
import { GAME_PREFIX } from "./saves";
import { LANGUAGE_KEY } from "./settings";
import type { Store } from "./store";
import { CODE_KEYS } from "./storedCode";

const WORK = [GAME_PREFIX, ...OWN_PREFIXES, ...CODE_KEYS];

/** Asks at the first piece of work and no sooner, since Firefox puts the question to the player. */
export function askToPersist(store: Store, manager?: Pick<StorageManager, "persist">): void {
  let hasAsked = false;
  effect(() => {
    const { key } = store.lastWritten.value;
    if (hasAsked || !WORK.some((start) => key.startsWith(start))) return;
    hasAsked = true;
    manager?.persist?.().catch(() => {});
  });
}

/** The address carries a language that can't be stored, so that is no loss. */
export const hasUnsavedWork = (store: Store): boolean =>
  [...store.unsaved.value.keys()].some((key) => key !== LANGUAGE_KEY);
