import { signal } from "@preact/signals";
import { type Format, type Store, StoredValue } from "./store";

export const SOLVED_KEY = "promising.solved.v1";

export const SOLVED_FORMAT: Format<string[]> = {
  isSound: (value) => Array.isArray(value) && value.every((id) => typeof id === "string"),
  merge: (here, brought) => [...new Set([...here, ...brought])],
};

/** Which puzzles have been solved. */
export class Progress {
  readonly solved = signal<ReadonlySet<string>>(new Set());
  private readonly stored: StoredValue<string[]>;

  constructor(store: Store) {
    this.stored = new StoredValue(store, SOLVED_KEY, SOLVED_FORMAT.isSound);
    this.catchUp();
  }

  /** Takes over what another tab has solved. */
  catchUp(): void {
    this.solved.value = new Set(this.stored.read());
  }

  markSolved(id: string): void {
    this.solved.value = new Set(this.stored.update((ids) => [...new Set([...(ids ?? []), id])]));
  }
}
