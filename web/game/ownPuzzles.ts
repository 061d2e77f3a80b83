import { signal } from "@preact/signals";
import { finished, isDraft } from "../editor/finish";
import type { PuzzleFile } from "../generated/messages";
import { range } from "./moves";
import { Shelf } from "./storage";

const PREFIX = "promising.own.v1.";

export type OpenWholeStore = () => Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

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

/** The puzzles that the player has made or brought, finished or not. Each has a key of its own. */
export class OwnPuzzles {
  /** What storage would not take. It lasts as long as the page. */
  readonly unsaved = signal<ReadonlyMap<string, Stored>>(new Map());

  constructor(private readonly open: OpenWholeStore) {}

  add(file: PuzzleFile): string {
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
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
    const stored = this.keys().flatMap((key) =>
      key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
    return [...new Set([...stored, ...this.unsaved.peek().keys()])]
      .flatMap((id) => {
        const value = this.read(id);
        return value ? [{ id, ...value }] : [];
      })
      .sort((a, b) => b.changed - a.changed);
  }

  save(id: string, file: PuzzleFile, changed = Date.now()): void {
    const value = { changed, file };
    const shelf = this.shelf(id);
    // What can't be read may be a newer version's, or may yet be repaired.
    const isFree = !this.keys().includes(PREFIX + id) || isStored(shelf.read());
    if (isFree && isStored(value)) shelf.write(value);
    this.hold(id, JSON.stringify(shelf.read()) === JSON.stringify(value) ? null : value);
  }

  remove(id: string): void {
    this.hold(id, null);
    if (isStored(this.shelf(id).read())) this.open().removeItem(PREFIX + id);
  }

  private shelf(id: string): Shelf {
    return new Shelf(this.open, PREFIX + id);
  }

  private read(id: string): Stored | null {
    const stored = this.shelf(id).read();
    return this.unsaved.peek().get(id) ?? (isStored(stored) ? stored : null);
  }

  private keys(): string[] {
    try {
      const store = this.open();
      return range(store.length).flatMap((at) => store.key(at) ?? []);
    } catch {
      return [];
    }
  }

  private hold(id: string, value: Stored | null): void {
    const unsaved = new Map(this.unsaved.peek());
    if (value) unsaved.set(id, value);
    else if (!unsaved.delete(id)) return;
    this.unsaved.value = unsaved;
  }
}
