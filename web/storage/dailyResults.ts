import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { type Daily, dayBefore, graceDay, localDay } from "../catalog/daily";
import { digest } from "../core/digest";
import { count, recordKind } from "./kind";
import type { Slot, Store } from "./store";

export interface Attempt {
  seconds: number;
  hints: number;
  /** A verdict, the heat map or the solutions were on show. */
  checked: boolean;
  /** Some of the answer was on show. Older attempts tell that only by their hints. */
  helped?: boolean;
  solved: boolean;
  /** It was played after its day, so it is no part of a streak. */
  late?: boolean;
  /** How many dailies a day had when it was won. */
  offered?: number;
  /** Until the win, digests of what its hints have given away. */
  seen?: string[];
}

const FRESH: Attempt = { seconds: 0, hints: 0, checked: false, solved: false };

const keyOf = ({ name, day }: Daily) => `${day}/${name}`;

const attemptSchema = v.object({
  seconds: count,
  hints: count,
  checked: v.boolean(),
  helped: v.optional(v.boolean()),
  solved: v.boolean(),
  late: v.optional(v.boolean()),
  offered: v.optional(count),
  seen: v.optional(v.array(v.string())),
});

export const isOnTime = ({ solved, late }: Attempt): boolean => solved && !late;

/** Only such a time counts towards the best and the usual. */
export const isUnaided = ({ helped, hints }: Pick<Attempt, "helped" | "hints">): boolean =>
  !helped && hints === 0;

const isTooLate = ({ day }: Daily, begun?: Attempt) => day < (begun ? graceDay() : localDay());

const worth = (attempt: Attempt) => Number(attempt.solved) + Number(isOnTime(attempt));

export const DAILY = recordKind<Attempt>(
  "promising.daily.v1",
  attemptSchema,
  (brought, here) => worth(brought) > worth(here),
);

/** How each daily puzzle went. */
export class DailyResults {
  readonly attempts: ReadonlySignal<Record<string, Attempt>>;
  private readonly stored: Slot<Record<string, Attempt>>;

  constructor(store: Store) {
    this.stored = store.slot(DAILY);
    this.attempts = computed(() => this.stored.read() ?? {});
  }

  attempt(daily: Daily): Attempt {
    return this.attempts.value[keyOf(daily)] ?? FRESH;
  }

  /** The first win stands: playing it again changes nothing. */
  note(daily: Daily, change: (attempt: Attempt) => Partial<Attempt>): void {
    this.stored.update((all) => {
      const before = all?.[keyOf(daily)];
      if (all && before?.solved) return all;
      const after = { ...FRESH, ...before, ...change(before ?? FRESH) };
      if (isTooLate(daily, before)) after.late = true;
      if (after.solved) delete after.seen;
      return { ...all, [keyOf(daily)]: after };
    });
  }

  /** One that is begun on its day can still be won on time the next morning. */
  begin(daily: Daily): void {
    if (this.attempt(daily) === FRESH) this.note(daily, () => ({}));
  }

  /** Counts only the hints that give away something new. Each is a list of what it gives away. */
  noteHints(daily: Daily, shown: string[][]): void {
    this.note(daily, ({ hints, seen = [] }) => {
      const all = new Set(seen);
      const news = shown.filter((facts) => {
        const known = all.size;
        for (const fact of facts) all.add(digest(fact));
        return all.size > known;
      });
      return { hints: hints + news.length, seen: [...all] };
    });
  }

  /** Whether it can still be won on time. */
  isOpen(daily: Daily): boolean {
    const attempt = this.attempts.value[keyOf(daily)];
    return !attempt?.solved && !attempt?.late && !isTooLate(daily, attempt);
  }

  /** Days won on time, in a row. The run before a day that is still open is not lost yet. */
  streak(daily: Daily): number {
    let [longest, run] = [0, 0];
    for (let past = daily; ; past = dayBefore(past)) {
      run = isOnTime(this.attempt(past)) ? run + 1 : 0;
      if (!run && past !== daily && !this.isOpen(past)) return longest;
      longest = Math.max(longest, run);
    }
  }
}
