import type { PuzzleFile } from "../generated/messages";
import { finished, isDraft } from "./drafts";
import { canonical } from "./identity";
import { versionFor } from "./puzzleFile";
import { type Format, type Store, StoredValue } from "./store";

/** All versions have one form. The later ones keep puzzles from pages that would misread them. */
export const OWN_PREFIXES = [1, 2, 3, 4].map((version) => `promising.own.v${version}.`);

/** Undefined for a key that holds no own puzzle. */
export function ownIdOf(key: string): string | undefined {
  const prefix = OWN_PREFIXES.find((each) => key.startsWith(each));
  return prefix && key.slice(prefix.length);
}

const keysOf = (id: string) => OWN_PREFIXES.map((prefix) => prefix + id);

interface Stored {
  /** Milliseconds since 1970. */
  changed: number;
  file: PuzzleFile;
}

export interface OwnPuzzle extends Stored {
  id: string;
}

function isStored(value: unknown): value is Stored {
  const { changed, file, ...unknown } = (value ?? {}) as Stored;
  return typeof changed === "number" && isDraft(file) && Object.keys(unknown).length === 0;
}

export const OWN_FORMAT: Format<Stored> = {
  isSound: isStored,
  merge: (here, brought) => (canonical(here.file) === canonical(brought.file) ? here : null),
};

export const latestFirst = (a: OwnPuzzle, b: OwnPuzzle): number =>
  b.changed - a.changed || a.id.localeCompare(b.id);

export const newOwnId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");

/** The puzzles that the player has made or brought, finished or not. Each has a key of its own. */
export class OwnPuzzles {
  constructor(private readonly store: Store) {}

  add(file: PuzzleFile): string {
    const id = newOwnId();
    this.save(id, file);
    return id;
  }

  /** The puzzle to play; null if there is none, or it is not finished. */
  find(id: string): PuzzleFile | null {
    const draft = this.draft(id);
    return draft && finished(draft);
  }

  draft(id: string): PuzzleFile | null {
    return this.read(id)?.file ?? null;
  }

  /** The last one changed comes first. */
  all(): OwnPuzzle[] {
    const ids = () => [...new Set(this.store.keys().flatMap((key) => ownIdOf(key) ?? []))];
    for (const id of ids()) this.retireOldKeys(id);
    return ids()
      .flatMap((id) => {
        const value = this.read(id);
        return value ? [{ id, ...value }] : [];
      })
      .sort(latestFirst);
  }

  save(id: string, file: PuzzleFile, changed = Date.now()): void {
    if (!isDraft(file)) return;
    const keys = keysOf(id);
    const latest = keys.findLastIndex((key) => this.stored(key).read());
    const key = keys[Math.max(latest, versionFor(file.position) - 1)];
    this.retireOldKeys(id);
    this.stored(key).update(() => ({ changed, file }));
    this.retireOldKeys(id);
  }

  /** Returns what was removed, which another tab may have changed since it was listed. */
  remove(id: string): OwnPuzzle | null {
    this.retireOldKeys(id);
    const value = this.read(id);
    if (value) for (const key of keysOf(id)) this.store.remove(key);
    return value && { id, ...value };
  }

  /** Undoes `remove`, unless another tab has saved a later form since. */
  restore({ id, file, changed }: OwnPuzzle): void {
    if (!this.draft(id)) this.save(id, file, changed);
  }

  /** Once the new key is safely stored. What an older page has saved since becomes a copy. */
  private retireOldKeys(id: string): void {
    const held = keysOf(id).filter((key) => this.store.get(key) !== null);
    if (held.length < 2) return;
    const [newKey, ...oldKeys] = held.filter((key) => this.stored(key).read()).reverse();
    if (this.store.unsaved.peek().has(newKey)) return;
    for (const oldKey of oldKeys) {
      const [old, current] = [oldKey, newKey].map((key) => this.stored(key).read() as Stored);
      this.store.remove(oldKey);
      if (old.changed > current.changed && !OWN_FORMAT.merge(current, old)) {
        this.save(newOwnId(), old.file, old.changed);
      }
    }
  }

  private read(id: string): Stored | null {
    const forms = keysOf(id).map((key) => this.stored(key).read());
    return forms.findLast(Boolean) ?? null;
  }

  private stored(key: string): StoredValue<Stored> {
    return new StoredValue(this.store, key, isStored);
  }
}
