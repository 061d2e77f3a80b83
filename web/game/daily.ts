import { signal } from "@preact/signals";
import { type Recipe, usualKind } from "./recipes";
import { type Format, isRecordOf, Ledger, type Store } from "./storage";

const FAMILIES = { regions: "regions", tiles: "pentominoes-6x10", edges: "edges" };

export type DailyName = keyof typeof FAMILIES;

export const DAILY_NAMES = Object.keys(FAMILIES) as DailyName[];

export interface Daily {
  name: DailyName;
  /** The player's local date, as YYYY-MM-DD. */
  day: string;
}

export interface Attempt {
  seconds: number;
  hints: number;
  /** A verdict, the heat map or the solutions were on show. */
  checked: boolean;
  solved: boolean;
}

const FRESH: Attempt = { seconds: 0, hints: 0, checked: false, solved: false };
const DAY_MS = 86_400_000;

const dayAt = (utc: number) => new Date(utc).toISOString().slice(0, 10);

export function todays(name: DailyName): Daily {
  const now = new Date();
  return { name, day: dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())) };
}

const dayBefore = ({ name, day }: Daily): Daily => ({ name, day: dayAt(Date.parse(day) - DAY_MS) });

export function dailyRecipe({ name, day }: Daily): Recipe {
  return { ...usualKind(FAMILIES[name], "medium"), seed: Number(day.replaceAll("-", "")) };
}

const keyOf = ({ name, day }: Daily) => `${day}/${name}`;

function isAttempt(value: unknown): value is Attempt {
  const { seconds, hints, checked, solved } = (value ?? {}) as Attempt;
  return (
    [seconds, hints].every((count) => Number.isSafeInteger(count) && count >= 0) &&
    [checked, solved].every((flag) => typeof flag === "boolean")
  );
}

export const DIARY_KEY = "promising.daily.v1";

export const DIARY_FORMAT: Format<Record<string, Attempt>> = {
  isSound: isRecordOf(isAttempt),
  merge(here, brought) {
    const news = Object.entries(brought).filter(
      ([key, { solved }]) => !here[key] || (solved && !here[key].solved),
    );
    return { ...here, ...Object.fromEntries(news) };
  },
};

/** How each daily puzzle went. */
export class Diary {
  private readonly attempts = signal<Record<string, Attempt>>({});
  private readonly ledger: Ledger<Attempt>;

  constructor(store: Store) {
    this.ledger = new Ledger(store, DIARY_KEY, isAttempt);
    this.attempts.value = this.ledger.read() ?? {};
  }

  attempt(daily: Daily): Attempt {
    return this.attempts.value[keyOf(daily)] ?? FRESH;
  }

  /** The first win stands: playing it again changes nothing. */
  note(daily: Daily, change: (attempt: Attempt) => Partial<Attempt>): void {
    this.attempts.value = this.ledger.update((all) => {
      const before = all?.[keyOf(daily)] ?? FRESH;
      return { ...all, [keyOf(daily)]: before.solved ? before : { ...before, ...change(before) } };
    });
  }

  /** Days won in a row. A day that is still open does not break the run. */
  streak(daily: Daily): number {
    let days = this.attempt(daily).solved ? 1 : 0;
    for (let past = dayBefore(daily); this.attempt(past).solved; past = dayBefore(past)) days += 1;
    return days;
  }
}
