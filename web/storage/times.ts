import { type Format, KEY_PREFIX, type Store, StoredValue } from "./store";

export interface Timing {
  /** How long the present go has taken. Null if none is being timed. */
  seconds: number | null;
  best: number | null;
  solved: boolean;
  /** Some of the answer has been shown since the last win, so the next one sets no best. */
  helped?: boolean;
}

const UNPLAYED: Timing = { seconds: null, best: null, solved: false };

export const TIME_PREFIX = `${KEY_PREFIX}time.v1.`;

const isBoolean = (value: unknown) => typeof value === "boolean";
const isTime = (value: unknown) => value === null || (Number.isFinite(value) && Number(value) >= 0);

function either(choose: (...all: number[]) => number, ...times: (number | null)[]): number | null {
  const known = times.filter((time) => time !== null);
  return known.length > 0 ? choose(...known) : null;
}

export const fastest = (...times: (number | null)[]): number | null => either(Math.min, ...times);

export const TIME_FORMAT: Format<Timing> = {
  isSound(value): value is Timing {
    const { seconds, best, solved, helped = false } = (value ?? {}) as Timing;
    return isTime(seconds) && isTime(best) && [solved, helped].every(isBoolean);
  },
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

  of(name: string): Timing {
    return this.stored(name).read() ?? UNPLAYED;
  }

  note(name: string, timing: Timing): void {
    this.stored(name).update(() => timing);
  }

  noteHelp(name: string): void {
    const timing = this.of(name);
    if (!timing.helped) this.note(name, { ...timing, helped: true });
  }

  /** For each solved puzzle whose name starts so, its best time if it has one. */
  bests(start: string): (number | null)[] {
    return this.store
      .keys(TIME_PREFIX + start)
      .map((key) => this.of(key.slice(TIME_PREFIX.length)))
      .filter(({ solved }) => solved)
      .map(({ best }) => best);
  }

  private stored(name: string): StoredValue<Timing> {
    return new StoredValue(this.store, TIME_PREFIX + name, TIME_FORMAT.isSound);
  }
}
