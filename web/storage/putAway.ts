import { type Format, isRecordOf, type Store, StoredRecord } from "./store";

export const PUT_AWAY_KEY = "promising.put-away.v1";

const isTime = (value: unknown) => typeof value === "number";

/** For each game's key, when the game had last changed as it was put away. */
export const PUT_AWAY_FORMAT: Format<Record<string, number>> = {
  isSound: isRecordOf(isTime),
  merge: (here, brought) => ({ ...brought, ...here }),
};

interface Dated {
  key: string;
  changed: number;
}

/** The unfinished games that the gallery leaves out. Another move brings a game back. */
export class PutAway {
  private readonly stored: StoredRecord<number>;

  constructor(store: Store) {
    this.stored = new StoredRecord(store, PUT_AWAY_KEY, isTime);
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
