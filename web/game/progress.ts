import { signal } from "@preact/signals";
import { type Format, Shelf, type Store } from "./storage";

export const SOLVED_KEY = "promising.solved.v1";

export const SOLVED_FORMAT: Format<string[]> = {
  isSound: (value) => Array.isArray(value) && value.every((id) => typeof id === "string"),
  merge: (here, brought) => [...new Set([...here, ...brought])],
};

/** Which puzzles have been solved. */
export class Progress {
  readonly solved = signal<ReadonlySet<string>>(new Set());
  private readonly shelf: Shelf<string[]>;

  constructor(store: Store) {
    this.shelf = new Shelf(store, SOLVED_KEY, SOLVED_FORMAT.isSound);
    this.solved.value = new Set(this.shelf.read());
  }

  markSolved(id: string): void {
    this.solved.value = new Set(this.shelf.update((ids) => [...new Set([...(ids ?? []), id])]));
  }
}
