import * as v from "valibot";
import { recordKind } from "./kind";
import type { Slot, Store } from "./store";

/** For each game's key, when the game had last changed as it was put away. */
export const PUT_AWAY = recordKind("promising.put-away.v1", v.number());

interface Dated {
  key: string;
  changed: number;
}

/** The unfinished games that the gallery leaves out. Another move brings a game back. */
export class PutAway {
  private readonly stored: Slot<Record<string, number>>;

  constructor(store: Store) {
    this.stored = store.slot(PUT_AWAY);
  }

  among<T extends Dated>(games: T[]): T[] {
    const all = this.stored.read();
    return games.filter(({ key, changed }) => all?.[key] === changed);
  }

  set({ key, changed }: Dated, isAway: boolean): void {
    this.stored.update((all) => {
      const { [key]: _, ...others } = all ?? {};
      return isAway ? { ...others, [key]: changed } : others;
    });
  }
}
