import { signal } from "@preact/signals";
import type { Daily } from "../catalog/daily";
import { dayBefore, graceDay, localDay } from "../catalog/daily";
import type { Format, Store } from "./store";
import { digest, isRecordOf, StoredRecord } from "./store";

export interface Attempt {
  seconds: number;
  hints: number;
  /** A verdict, the heat map or the solutions were on show. */
  checked: boolean;
  solved: boolean;
  /** It was played after its day, so it is no part of a streak. */
  late?: boolean;
  /** Until the win, digests of the hints that have been counted. */
  seen?: string[];
}

const FRESH: Attempt = { seconds: 0, hints: 0, checked: false, solved: false };

const keyOf = ({ name, day }: Daily) => `${day}/${name}`;

function isAttempt(value: unknown): value is Attempt {
  const { seconds, hints, checked, solved, late = false, seen = [] } = (value ?? {}) as Attempt;
  return (
    [seconds, hints].every((count) => Number.isSafeInteger(count) && count >= 0) &&
    [checked, solved, late].every((flag) => typeof flag === "boolean") &&
    Array.isArray(seen)
  );
}

export const isOnTime = ({ solved, late }: Attempt): boolean => solved && !late;

const isTooLate = ({ day }: Daily, begun?: Attempt) => day < (begun ? graceDay() : localDay());

const worth = (attempt: Attempt) => Number(attempt.solved) + Number(isOnTime(attempt));

export const DAILY_KEY = "promising.daily.v1";

export const DAILY_FORMAT: Format<Record<string, Attempt>> = {
  isSound: isRecordOf(isAttempt),
  merge(here, brought) {
    const news = Object.entries(brought).filter(
      ([key, attempt]) => !here[key] || worth(attempt) > worth(here[key]),
    );
    return { ...here, ...Object.fromEntries(news) };
  },
};

/** How each daily puzzle went. */
export class DailyResults {
  readonly attempts = signal<Record<string, Attempt>>({});
  private readonly stored: StoredRecord<Attempt>;

  constructor(store: Store) {
    this.stored = new StoredRecord(store, DAILY_KEY, isAttempt);
    this.catchUp();
  }

  /** Takes over what another tab has played. */
  catchUp(): void {
    this.attempts.value = this.stored.read() ?? {};
  }

  attempt(daily: Daily): Attempt {
    return this.attempts.value[keyOf(daily)] ?? FRESH;
  }

  /** The first win stands: playing it again changes nothing. */
  note(daily: Daily, change: (attempt: Attempt) => Partial<Attempt>): void {
    this.attempts.value = this.stored.update((all) => {
      const before = all?.[keyOf(daily)];
      if (all && before?.solved) return all;
      const after = { ...FRESH, ...before, ...change(before ?? FRESH) };
      if (isTooLate(daily, before)) after.late = true;
      if (after.solved) delete after.seen;
      return { ...all, [keyOf(daily)]: after };
    });
  }

  /** Counts each hint once, however often it is shown. A hint is named by what it gives away. */
  noteHints(daily: Daily, names: string[]): void {
    this.note(daily, ({ hints, seen = [] }) => {
      const all = new Set([...seen, ...names.map(digest)]);
      return { hints: hints + all.size - seen.length, seen: [...all] };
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
