import { homeOf, takeBack } from "./aside";
import { newOwnId, OWN, OWN_VERSIONS } from "./ownPuzzles";
import { GAME } from "./saves";
import { ASIDE_PREFIX, type Store } from "./store";
import { VISITS } from "./visits";

/** Takes back all that was set aside, and that this release can read. */
export async function recover(store: Store): Promise<void> {
  function keepAsCopy(puzzle: unknown): string {
    const key = OWN.key + newOwnId();
    store.set(key, JSON.stringify(puzzle));
    return key;
  }
  for (const key of new Set(store.keys(ASIDE_PREFIX).map(homeOf))) {
    const kind = store.kindOf(key);
    if (!kind) continue;
    const name = key.slice(kind.key.length);
    if (kind.isArchived) await store.recall(name, [kind]);
    // Only an open game can tell whether moves are its own, so it merges them itself.
    if ((kind === GAME || kind === VISITS) && store.get(key) !== null) continue;
    takeBack(store, kind, name, OWN_VERSIONS.some((own) => own === kind) ? keepAsCopy : undefined);
  }
}
