import * as v from "valibot";
import { parsed } from "./kind";
import { GAME, type Save } from "./saves";
import type { Store } from "./store";

export interface Listed extends Pick<Save, "address" | "changed"> {
  key: string;
  name: string;
}

const listedSchema = v.object({
  underway: v.literal(true),
  address: v.string(),
  changed: v.number(),
});

/** The unfinished games, the last played first. Only those that are shown need reading in full. */
export function listUnderway(store: Store, isWanted: (name: string) => boolean): Listed[] {
  const addresses = new Set<string>();
  return store
    .names(GAME)
    .flatMap((name) => {
      const key = GAME.key + name;
      const save = parsed(store.get(key));
      if (!v.is(listedSchema, save) || !isWanted(name)) return [];
      return [{ key, name, address: save.address, changed: save.changed }];
    })
    .sort((a, b) => b.changed - a.changed)
    .filter(({ address }) => !addresses.has(address) && addresses.add(address));
}

/** Null if it is damaged. That is dealt with when the game is opened. */
export function peekSave(store: Store, { key }: Listed): Save | null {
  const save = parsed(store.get(key));
  return v.is(GAME.schema, save) ? save : null;
}
