import * as v from "valibot";
import type { PuzzleFile } from "../generated/messages";
import { finished, isDraft } from "./drafts";
import { canonical } from "./identity";
import type { Kind } from "./kind";
import type { Slot, Store } from "./store";

interface Stored {
  /** Milliseconds since 1970. */
  changed: number;
  file: PuzzleFile;
}

export interface OwnPuzzle extends Stored {
  id: string;
}

const isSame = (a: Stored, b: Stored) => canonical(a.file) === canonical(b.file);

/** They have one form. Only the last is written, and a puzzle moves there when it is saved. */
export const OWN_VERSIONS = [1, 2, 3, 4].map(
  (version): Kind<Stored> => ({
    key: `promising.own.v${version}.`,
    schema: v.strictObject({ changed: v.number(), file: v.custom<PuzzleFile>(isDraft) }),
    merge: (here, brought) => (isSame(here, brought) ? here : null),
    isWork: true,
  }),
);

export const OWN = OWN_VERSIONS[OWN_VERSIONS.length - 1];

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
    const ids = () => [...new Set(OWN_VERSIONS.flatMap((kind) => this.store.names(kind)))];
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
    this.retireOldKeys(id);
    this.store.slot(OWN, id).update(() => ({ changed, file }));
    this.retireOldKeys(id);
  }

  /** Returns what was removed, which another tab may have changed since it was listed. */
  remove(id: string): OwnPuzzle | null {
    this.retireOldKeys(id);
    const value = this.read(id);
    if (value) for (const { key } of this.slots(id)) this.store.remove(key);
    return value && { id, ...value };
  }

  /** Undoes `remove`, unless another tab has saved a later form since. */
  restore({ id, file, changed }: OwnPuzzle): void {
    if (!this.draft(id)) this.save(id, file, changed);
  }

  /** Once the new key is safely stored. A later form under an old key becomes a copy. */
  private retireOldKeys(id: string): void {
    const held = this.slots(id).filter(({ json }) => json !== null);
    if (held.length < 2) return;
    const [newest, ...older] = held.filter((slot) => slot.read()).reverse();
    if (this.store.unsaved.peek().has(newest?.key)) return;
    for (const slot of older) {
      const [old, current] = [slot.read(), newest.read()] as Stored[];
      this.store.remove(slot.key);
      if (old.changed > current.changed && !isSame(current, old))
        this.save(newOwnId(), old.file, old.changed);
    }
  }

  private read(id: string): Stored | null {
    const forms = this.slots(id).map((slot) => slot.read());
    return forms.findLast(Boolean) ?? null;
  }

  private slots(id: string): Slot<Stored>[] {
    return OWN_VERSIONS.map((kind) => this.store.slot(kind, id));
  }
}
