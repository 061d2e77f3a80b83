import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { digest } from "../core/digest";
import type { Archive } from "./archive";
import { fits, KEY_PREFIX, type Kind, parsed } from "./kind";
import { type OpenRecent, Tiers } from "./tiers";

export const ASIDE_PREFIX = `${KEY_PREFIX}aside.`;

interface Refused {
  json: string;
  /** What was stored when this grew out of it. Another tab may have written since. */
  base: string | null;
}

/** The browser's storage, which may be blocked or full. What it refuses lasts as long as the page. */
export class Store {
  /** The latest text of each key that the browser would not take. */
  readonly unsaved = signal<ReadonlyMap<string, Refused>>(new Map());
  /** Whether something unreadable was moved out of the way. */
  readonly hasSetAside = signal(false);
  /** Whether this page has stored some of the player's work. */
  readonly hasWork = signal(false);

  private readonly tiers: Tiers;
  /** Keys whose stored text can't be read, and found no room elsewhere. */
  private readonly untouchable = new Set<string>();
  /** For each key, and each kind's start of keys, that an effect has read. */
  private readonly revisions = new Map<string, Signal<number>>();

  constructor(
    private readonly kinds: Kind<unknown>[],
    openRecent: OpenRecent,
    archive: Archive,
  ) {
    const isArchived = (key: string) => !!this.kindOf(key)?.isArchived;
    this.tiers = new Tiers(openRecent, archive, isArchived, (...texts) => this.join(...texts));
  }

  kindOf(key: string): Kind<unknown> | undefined {
    return this.kinds.find((kind) => fits(key, kind.key));
  }

  slot<T>(kind: Kind<T>, name = ""): Slot<T> {
    return new Slot(this, kind, name);
  }

  /** Those of a kind's names that start so. An effect that asks runs again when any such value changes. */
  names({ key }: Pick<Kind<unknown>, "key">, start = ""): string[] {
    this.watch(key);
    return this.keys(key + start).map((each) => each.slice(key.length));
  }

  /** As `names`, but also those that have not been recalled. `start` is empty, or ends in a slash. */
  async allNames(kind: Pick<Kind<unknown>, "key">, start = ""): Promise<string[]> {
    const known = this.names(kind, start);
    const archived = await this.tiers.archivedKeys(kind.key + start);
    return [...new Set([...known, ...archived.map((key) => key.slice(kind.key.length))])];
  }

  /** Makes the archive's values of this name readable, and those below it, such as `NAME/1`. */
  async recall(
    name: string,
    kinds = this.kinds.filter(({ isArchived }) => isArchived),
  ): Promise<void> {
    const patterns = kinds.flatMap(({ key }) => (name ? [key + name, `${key + name}/`] : key));
    this.noteChanges(await this.tiers.recall(patterns));
  }

  async recallUnderway(): Promise<void> {
    this.noteChanges(await this.tiers.recallUnderway());
  }

  /** Makes room in `localStorage`, and tries again what it has refused. */
  async tidy(): Promise<void> {
    await this.tiers.tidy();
    this.retry();
    this.noteChanges(await this.tiers.recallAgain());
  }

  /** For a tab that may have slept through changes. */
  wake(): Promise<void> {
    this.noteChanges([...this.revisions.keys()]);
    return this.tidy();
  }

  /** Takes note of what another tab has done. */
  hear({ key, oldValue, newValue }: Pick<StorageEvent, "key" | "oldValue" | "newValue">): void {
    if (key && oldValue && newValue === null) this.tiers.noteRemoval(key, oldValue);
    this.noteChanges(key === null ? [...this.revisions.keys()] : [key]);
  }

  watch(key: string): void {
    if (!this.revisions.has(key)) this.revisions.set(key, signal(0));
    this.revisions.get(key)?.value;
  }

  get(key: string): string | null {
    const stored = this.untouchable.has(key) ? null : this.tiers.get(key);
    const refused = this.unsaved.peek().get(key);
    if (!refused) return stored;
    if (stored !== null && stored !== refused.base) {
      const { json, base } = refused;
      refused.base = stored;
      refused.json = this.join(key, json, stored, base) ?? json;
    }
    return refused.json;
  }

  set(key: string, json: string): void {
    const wasRefusing = this.unsaved.peek().size > 0;
    // If this is stored, there may be room again.
    if (this.write(key, json)) this.retry();
    else if (!wasRefusing) void this.tidy();
    this.noteChanges([key]);
  }

  remove(key: string): void {
    if (!this.untouchable.has(key)) this.tiers.remove(key);
    this.hold(key, null);
    this.noteChanges([key]);
  }

  keys(prefix = KEY_PREFIX): string[] {
    const all = new Set([...this.tiers.keys(), ...this.unsaved.peek().keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  /** Every key's text, stored or refused. It is not `isWhole` if the archive couldn't be read. */
  async everything(): Promise<{ texts: Map<string, string>; isWhole: boolean }> {
    const all = await this.tiers.everything();
    for (const key of this.unsaved.peek().keys()) all.texts.set(key, this.get(key) as string);
    return all;
  }

  /** Adds texts to those that are here, and loses none of either. */
  async bringIn(entries: [string, string][]): Promise<void> {
    for (const [key, json] of await this.tiers.bringIn(entries)) {
      const here = this.get(key);
      if (here !== json) this.set(key, (here && this.join(key, here, json)) ?? here ?? json);
    }
    this.noteChanges(await this.tiers.recallAgain());
  }

  /** Frees a key whose text can't be read. The text may be a newer version's, or may be mended. */
  setAside(key: string): void {
    const json = this.get(key);
    if (json === null) return;
    if (!this.keepCopy(key, json)) this.untouchable.add(key);
    this.remove(key);
  }

  /** False if the copy lasts only as long as the page. */
  private keepCopy(key: string, json: string): boolean {
    const aside = `${ASIDE_PREFIX}${digest(json)}.${key.slice(KEY_PREFIX.length)}`;
    this.set(aside, json);
    this.hasSetAside.value = true;
    return !this.unsaved.peek().has(aside);
  }

  /** Merges two texts, or else keeps a sound one and sets the other aside. Null if that finds no room. */
  private join(key: string, json: string, other: string, base: string | null = null) {
    if (json === other) return json;
    const kind = this.kindOf(key);
    const [here, brought, common] = [json, other, base]
      .map(parsed)
      .map((value) => (kind && v.is(kind.schema, value) ? value : undefined));
    const merged = here && brought && kind?.merge(here, brought, common);
    if (merged) return JSON.stringify(merged);
    const [kept, left] = brought && !here ? [other, json] : [json, other];
    return this.keepCopy(key, left) ? kept : null;
  }

  private write(key: string, json: string): boolean {
    const isStored = !this.untouchable.has(key) && this.tiers.set(key, json);
    this.hold(key, isStored ? null : { json, base: this.tiers.get(key) });
    return isStored;
  }

  private retry(): void {
    for (const key of this.unsaved.peek().keys()) {
      const json = !this.untouchable.has(key) && this.get(key);
      if (json && this.tiers.set(key, json)) this.hold(key, null);
    }
  }

  private hold(key: string, refused: Refused | null): void {
    const unsaved = new Map(this.unsaved.peek());
    if (refused) unsaved.set(key, refused);
    else if (!unsaved.delete(key)) return;
    this.unsaved.value = unsaved;
  }

  /** Wakes whatever has read these keys. */
  private noteChanges(keys: string[]): void {
    const watched = new Set(keys.flatMap((key) => [key, `${key.split(".", 3).join(".")}.`]));
    batch(() => {
      for (const revision of [...watched].flatMap((key) => this.revisions.get(key) ?? []))
        revision.value = revision.peek() + 1;
    });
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
