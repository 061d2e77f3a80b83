import { Store } from "./store";

/** One browser's storage. Each `tab()` is a page that uses it. */
export function fakeStorage(entries: Record<string, string> = {}) {
  const values = new Map(Object.entries(entries));
  const tabs: Store[] = [];
  const changed = new Set<string>();
  const storage = {
    isFull: false,
    getItem: (key: string) => values.get(key) ?? null,
    setItem(key: string, value: string) {
      if (storage.isFull) throw new Error("full");
      values.set(key, value);
      changed.add(key);
    },
    removeItem: (key: string) => void (values.delete(key) && changed.add(key)),
    key: (at: number) => [...values.keys()][at] ?? null,
    get length() {
      return values.size;
    },
  };
  function tab() {
    const store = new Store(() => storage);
    tabs.push(store);
    return store;
  }
  /** Sends the `storage` events that are due. Until then, the other tabs know of no change. */
  function deliver() {
    const keys = [...changed];
    changed.clear();
    for (const key of keys) for (const store of tabs) store.noteChange(key);
  }
  return { values, storage, tab, deliver };
}

export const blockedStore = () =>
  new Store(() => {
    throw new Error("blocked");
  });
