import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { digest } from "../core/digest";
import { range } from "../core/lists";
import type { Kind } from "./kind";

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
  /** Whether this page has stored some of the player's work. */
  readonly hasWork = signal(false);

  /** Keys whose stored text can't be read, and found no room elsewhere. */
  private readonly untouchable = new Set<string>();
  /** For each key, and each kind's start of keys, that an effect has read. */
  private readonly revisions = new Map<string, Signal<number>>();

  constructor(private readonly open: OpenStore) {}

  slot<T>(kind: Kind<T>, name = ""): Slot<T> {
    return new Slot(this, kind, name);
  }

  /** Those of a kind's names that start so. An effect that asks runs again when any such value changes. */
  names({ key }: Pick<Kind<unknown>, "key">, start = ""): string[] {
    this.watch(key);
    return this.keys(key + start).map((each) => each.slice(key.length));
  }

  watch(key: string): void {
    if (!this.revisions.has(key)) this.revisions.set(key, signal(0));
    this.revisions.get(key)?.value;
  }

  /** Wakes whatever has read this key. With null, any key may have changed. */
  noteChange(key: string | null): void {
    const kindKey = key?.split(".", 3).join(".");
    const keys = key === null ? [...this.revisions.keys()] : [key, `${kindKey}.`];
    batch(() => {
      for (const revision of keys.flatMap((each) => this.revisions.get(each) ?? []))
        revision.value = revision.peek() + 1;
    });
  }

  get(key: string): string | null {
    const stored = this.untouchable.has(key) ? null : this.attempt((store) => store.getItem(key));
    return this.unsaved.peek().get(key) ?? stored ?? null;
  }

  set(key: string, json: string): void {
    this.hold(key, this.write(key, json) ? null : json);
    // If that was stored, there may be room again.
    for (const [held, text] of this.unsaved.peek().has(key) ? [] : this.unsaved.peek())
      if (this.write(held, text)) this.hold(held, null);
    this.noteChange(key);
  }

  remove(key: string): void {
    if (!this.untouchable.has(key)) this.attempt((store) => store.removeItem(key));
    this.hold(key, null);
    this.noteChange(key);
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

/** The place of one value. Each use reads it afresh, since another tab may have changed it. */
export class Slot<T> {
  readonly key: string;

  constructor(
    private readonly store: Store,
    private readonly kind: Kind<T>,
    name: string,
  ) {
    this.key = kind.key + name;
  }

  /** As it is stored, so that a change can be noticed without parsing. */
  get json(): string | null {
    return this.store.get(this.key);
  }

  /** Null if there is nothing. What can't be read is set aside. An effect that reads runs again on a change. */
  read(): T | null {
    this.store.watch(this.key);
    const value = parsed(this.json);
    if (v.is(this.kind.schema, value)) return value;
    this.store.setAside(this.key);
    const rest = this.kind.salvage?.(value) ?? null;
    if (rest) this.write(rest);
    return rest;
  }

  write(value: T): void {
    this.store.set(this.key, JSON.stringify(value));
    if (this.kind.isWork) this.store.hasWork.value = true;
  }

  update(change: (last: T | null) => T): void {
    this.write(change(untracked(() => this.read())));
  }

  /** Calls back now and after each change, in any tab, until the returned function is called. */
  follow(onChange: () => void): () => void {
    return effect(() => {
      this.store.watch(this.key);
      untracked(onChange);
    });
  }
}
