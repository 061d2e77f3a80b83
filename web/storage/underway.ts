import * as v from "valibot";
import { GAME_PREFIX, SAVE_FORMAT, type Save } from "./saves";
import { parsed, type Store } from "./store";

export interface Listed extends Pick<Save, "address" | "changed"> {
  key: string;
}

const listedSchema = v.object({
  underway: v.literal(true),
  address: v.string(),
  changed: v.number(),
});

/** The unfinished games, the last played first. Only those that are shown need reading in full. */
export function listUnderway(
  store: Store,
  isWanted: (address: string, key: string) => boolean,
): Listed[] {
  const addresses = new Set<string>();
  return store
    .keys(GAME_PREFIX)
    .flatMap((key) => {
      const save = parsed(store.get(key));
      if (!v.is(listedSchema, save) || !isWanted(save.address, key)) return [];
      return [{ key, address: save.address, changed: save.changed }];
    })
    .sort((a, b) => b.changed - a.changed)
    .filter(({ address }) => !addresses.has(address) && addresses.add(address));
}

/** Null if it is damaged. That is dealt with when the game is opened. */
export function peekSave(store: Store, { key }: Listed): Save | null {
  const save = parsed(store.get(key));
  return SAVE_FORMAT.isSound(save) ? save : null;
}
