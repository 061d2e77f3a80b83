import { signal } from "@preact/signals";
import { digest } from "../core/digest";
import { range } from "../core/lists";

export { digest };

export const KEY_PREFIX = "promising.";
export const ASIDE_PREFIX = `${KEY_PREFIX}aside.`;

/** A function, because merely reading `localStorage` throws where it is blocked. */
export type OpenStore = () => Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

export function parsed(json: string | null): unknown {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

/** The browser's storage, which may be blocked or full. What it refuses lasts as long as the page. */
export class Store {
  /** The latest text of each key that the browser would not take. */
  readonly unsaved = signal<ReadonlyMap<string, string>>(new Map());
  /** Whether something unreadable was moved out of the way. */
  readonly hasSetAside = signal(false);
  /** The key that was last given a value. It is a new object each time, also for the same key. */
  readonly lastWritten = signal({ key: "" });

  /** Keys whose stored text can't be read, and found no room elsewhere. */
  private readonly untouchable = new Set<string>();

  constructor(private readonly open: OpenStore) {}

  get(key: string): string | null {
    const stored = this.untouchable.has(key) ? null : this.attempt((store) => store.getItem(key));
    return this.unsaved.peek().get(key) ?? stored ?? null;
  }

  set(key: string, json: string): void {
    this.hold(key, this.write(key, json) ? null : json);
    this.lastWritten.value = { key };
    if (this.unsaved.peek().has(key)) return;
    // There may be room again.
    for (const [held, text] of this.unsaved.peek())
      if (this.write(held, text)) this.hold(held, null);
  }

  remove(key: string): void {
    if (!this.untouchable.has(key)) this.attempt((store) => store.removeItem(key));
    this.hold(key, null);
  }

  keys(prefix = KEY_PREFIX): string[] {
    const stored = this.attempt((store) =>
      range(store.length).flatMap((at) => store.key(at) ?? []),
    );
    const all = new Set([...(stored ?? []), ...this.unsaved.peek().keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  /** Frees a key whose text can't be read. The text may be a newer version's, or may be mended. */
  setAside(key: string): void {
    const json = this.get(key);
    if (json === null) return;
    if (!this.keepCopy(key, json)) this.untouchable.add(key);
    this.remove(key);
  }

  /** False if the copy lasts only as long as the page. */
  keepCopy(key: string, json: string): boolean {
    const aside = `${ASIDE_PREFIX}${digest(json)}.${key.slice(KEY_PREFIX.length)}`;
    this.set(aside, json);
    this.hasSetAside.value = true;
    return !this.unsaved.peek().has(aside);
  }

  private write(key: string, json: string): boolean {
    if (this.untouchable.has(key)) return false;
    return this.attempt((store) => store.setItem(key, json) ?? true) ?? false;
  }

  private attempt<T>(use: (store: ReturnType<OpenStore>) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }

  private hold(key: string, json: string | null): void {
    const unsaved = new Map(this.unsaved.peek());
    if (json !== null) unsaved.set(key, json);
    else if (!unsaved.delete(key)) return;
    this.unsaved.value = unsaved;
  }
}

/** One kind of stored value. A new format takes a new key, so no version overwrites another's. */
export interface Format<T> {
  isSound(value: unknown): value is T;
  /** Of two values for one key, one that loses nothing; null if there is no such value. */
  merge(here: T, brought: T): T | null;
}

export const isRecordOf =
  <T>(isSound: (value: unknown) => value is T) =>
  (value: unknown): value is Record<string, T> =>
    value?.constructor === Object && Object.values(value).every(isSound);

/** JSON under one key. Each use reads it afresh, since another tab may have changed it. */
export class StoredValue<T> {
  constructor(
    private readonly store: Store,
    private readonly key: string,
    private readonly isSound: Format<T>["isSound"],
  ) {}

  /** Null if there is nothing. What can't be read is set aside. */
  read(): T | null {
    const value = parsed(this.store.get(this.key));
    if (this.isSound(value)) return value;
    this.store.setAside(this.key);
    return null;
  }

  update(change: (last: T | null) => T): T {
    const value = change(this.read());
    this.store.set(this.key, JSON.stringify(value));
    return value;
  }
}

/** A stored value with named entries. One damaged entry costs none of the others. */
export class StoredRecord<T> extends StoredValue<Record<string, T>> {
  constructor(store: Store, key: string, isEntry: (value: unknown) => value is T) {
    super(store, key, isRecordOf(isEntry));
    const stored = parsed(store.get(key));
    if (stored?.constructor !== Object || this.read()) return;
    this.update(() =>
      Object.fromEntries(Object.entries(stored).filter(([, entry]) => isEntry(entry))),
    );
  }
}
