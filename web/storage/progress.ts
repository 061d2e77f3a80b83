import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { Kind } from "./kind";
import type { Store } from "./store";

const union = (here: string[], brought: string[]) => [...new Set([...here, ...brought])];

export const SOLVED: Kind<string[]> = {
  key: "promising.solved.v1",
  schema: v.array(v.string()),
  merge: union,
};

/** Which puzzles have been solved. */
export class Progress {
  readonly solved: ReadonlySignal<ReadonlySet<string>>;

  constructor(private readonly store: Store) {
    this.solved = computed(() => new Set(store.slot(SOLVED).read()));
  }

  markSolved(id: string): void {
    this.store.slot(SOLVED).update((ids) => union(ids ?? [], [id]));
  }
}
