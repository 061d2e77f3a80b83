import "fake-indexeddb/auto";
import { Archive } from "./archive";
import { writeBackup } from "./backup";
import { KINDS } from "./kinds";
import { Store } from "./store";

const refuse = () => {
  throw new Error("blocked");
};

/** One browser's storage. Each `tab()` is a page that uses it. */
export function fakeStorage(entries: Record<string, string> = {}) {
  const values = new Map(Object.entries(entries));
  const archive = new Archive(crypto.randomUUID());
  const tabs: Store[] = [];
  const events: Parameters<Store["hear"]>[0][] = [];
  const tell = (key: string, newValue: string | null) =>
    events.push({ key, oldValue: values.get(key) ?? null, newValue });
  const storage = {
    isFull: false,
    /** In characters. */
    room: Number.POSITIVE_INFINITY,
    getItem: (key: string) => values.get(key) ?? null,
    setItem(key: string, value: string) {
      const size = () => [...new Map(values).set(key, value)].flat().join("").length;
      if (storage.isFull || (Number.isFinite(storage.room) && size() > storage.room)) refuse();
      tell(key, value);
      values.set(key, value);
    },
    removeItem(key: string) {
      tell(key, null);
      values.delete(key);
    },
    key: (at: number) => [...values.keys()][at] ?? null,
    get length() {
      return values.size;
    },
  };
  function tab() {
    const store = new Store(KINDS, () => storage, archive);
    tabs.push(store);
    return store;
  }
  /** Sends the `storage` events that are due. Until then, the other tabs know of no change. */
  function deliver() {
    for (const event of events.splice(0)) for (const store of tabs) store.hear(event);
  }
  return { values, storage, archive, tab, deliver };
}

export const blockedStore = () =>
  new Store(KINDS, refuse, Object.assign(new Archive(""), { use: async () => refuse() }));

export const backupOf = async (store: Store) => (await writeBackup(store)).text;
