/** IndexedDB, which has room for a lifetime of games. Each use rejects if the browser refuses. */
import { type DBSchema, type IDBPObjectStore, openDB } from "idb";
import { isPrefix } from "./kind";

export interface Row {
  key: string;
  json: string;
  /** Only an unfinished game has it, so an index finds those. */
  underway?: 1;
  /** A recent value has grown out of this one, and is to replace it. */
  isOutdated?: true;
}

interface Schema extends DBSchema {
  rows: { key: string; value: Row; indexes: { underway: 1 } };
}

const rangeOf = (pattern: string) =>
  IDBKeyRange.bound(pattern, isPrefix(pattern) ? `${pattern}\uffff` : pattern);

export class Archive {
  constructor(private readonly name: string) {}

  rows(patterns: string[]): Promise<Row[]> {
    return this.use("readonly", async (rows) =>
      (await Promise.all(patterns.map((each) => rows.getAll(rangeOf(each))))).flat(),
    );
  }

  /** The unfinished games, and the first row, which tells that the archive is not empty. */
  underway(): Promise<Row[]> {
    return this.use("readonly", async (rows) =>
      (await Promise.all([rows.index("underway").getAll(), rows.getAll(null, 1)])).flat(),
    );
  }

  keys(pattern: string): Promise<string[]> {
    return this.use("readonly", (rows) => rows.getAllKeys(rangeOf(pattern)));
  }

  /** All or none. Where `change` gives no row, the key stays as it is. */
  async update(keys: string[], change: (key: string, row?: Row) => Row | null): Promise<void> {
    await this.use("readwrite", (rows) =>
      Promise.all(
        keys.map(async (key) => {
          const row = change(key, await rows.get(key));
          if (row) await rows.put(row);
        }),
      ),
    );
  }

  remove(key: string): Promise<void> {
    return this.use("readwrite", (rows) => rows.delete(key));
  }

  /** No connection is kept, since a tab that sleeps may lose it, or hold up a newer release. */
  private async use<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (rows: IDBPObjectStore<Schema, ["rows"], "rows", Mode>) => Promise<T>,
  ): Promise<T> {
    const database = await openDB<Schema>(this.name, 1, {
      upgrade: (fresh) =>
        fresh.createObjectStore("rows", { keyPath: "key" }).createIndex("underway", "underway"),
    });
    try {
      // A row must be on the disk before its other copy is removed.
      const { store, done } = database.transaction("rows", mode, { durability: "strict" });
      return (await Promise.all([work(store), done]))[0];
    } finally {
      database.close();
    }
  }
}
