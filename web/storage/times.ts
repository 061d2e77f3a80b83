import * as v from "valibot";
import type { Kind } from "./kind";
import type { Store } from "./store";

export interface Timing {
  /** How long the present go has taken. Null if none is being timed. */
  seconds: number | null;
  best: number | null;
  solved: boolean;
  /** Some of the answer has been shown since the last win, so the next one sets no best. */
  helped?: boolean;
}

const UNPLAYED: Timing = { seconds: null, best: null, solved: false };

const time = v.nullable(v.pipe(v.number(), v.minValue(0)));

function either(choose: (...all: number[]) => number, ...times: (number | null)[]): number | null {
  const known = times.filter((time) => time !== null);
  return known.length > 0 ? choose(...known) : null;
}

export const fastest = (...times: (number | null)[]): number | null => either(Math.min, ...times);

export const TIME: Kind<Timing> = {
  key: "promising.time.v1.",
  schema: v.object({
    seconds: time,
    best: time,
    solved: v.boolean(),
    helped: v.optional(v.boolean()),
  }),
  isArchived: true,
  merge: (here, brought) => ({
    seconds: either(Math.max, here.seconds, brought.seconds),
    best: fastest(here.best, brought.best),
    solved: here.solved || brought.solved,
    helped: here.helped || brought.helped,
  }),
};

/** How long each puzzle took. Each has its own key, so a move writes only a few bytes. */
export class Times {
  constructor(private readonly store: Store) {}

  /** The time of this name and those below it. With no name, all of them. */
  recall(name = ""): Promise<void> {
    return this.store.recall(name, [TIME]);
  }

  of(name: string): Timing {
    return this.store.slot(TIME, name).read() ?? UNPLAYED;
  }

  note(name: string, change: Partial<Timing>): void {
    this.store.slot(TIME, name).update((timing) => ({ ...(timing ?? UNPLAYED), ...change }));
  }

  forget(name: string): void {
    this.store.remove(TIME.key + name);
  }

  /** For each solved puzzle whose name starts so, its best time if it has one. */
  bests(start: string): (number | null)[] {
    const timings = this.store.names(TIME, start).map((name) => this.of(name));
    return timings.filter(({ solved }) => solved).map(({ best }) => best);
  }
}
