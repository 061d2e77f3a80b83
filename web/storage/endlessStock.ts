import * as v from "valibot";
import { LEVELS } from "../catalog/recipes";
import type { Level, SeriesName } from "../generated/messages";
import { count, recordKind } from "./kind";
import type { Slot, Store } from "./store";

/** A kind of puzzle that never runs out. */
export interface Endless {
  series: SeriesName;
  level: Level;
}

export interface Stock {
  /** How many of the bank's puzzles have been opened. */
  dealt: number;
  /** Puzzles that were made in the background, packed as in a link. */
  spares: string[];
  /** When one was last opened, in milliseconds since 1970. */
  opened: number;
}

const FRESH: Stock = { dealt: 0, spares: [], opened: 0 };

const stockSchema = v.object({
  dealt: count,
  spares: v.array(v.string()),
  opened: v.number(),
});

const keyOf = ({ series, level }: Endless) => `${series}/${level}`;

export const ENDLESS = recordKind<Stock>(
  "promising.endless.v1",
  stockSchema,
  (brought, here) => brought.dealt > here.dealt,
);

/** How far each kind of endless puzzle has been played, and what lies ready. */
export class EndlessStock {
  private readonly stored: Slot<Record<string, Stock>>;

  constructor(store: Store) {
    this.stored = store.slot(ENDLESS);
  }

  of(endless: Endless): Stock {
    return this.stored.read()?.[keyOf(endless)] ?? FRESH;
  }

  note(endless: Endless, change: (stock: Stock) => Partial<Stock>): void {
    const stock = this.of(endless);
    this.stored.update((all) => ({ ...all, [keyOf(endless)]: { ...stock, ...change(stock) } }));
  }

  /** The level last played, or else the easiest. */
  levelOf(series: SeriesName): Level {
    const opened = (level: Level) => this.of({ series, level }).opened;
    return LEVELS.reduce((last, level) => (opened(level) > opened(last) ? level : last));
  }
}
