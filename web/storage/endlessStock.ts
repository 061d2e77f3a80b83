import * as v from "valibot";
import type { Series } from "../catalog/bank";
import type { Endless } from "../catalog/endless";
import { LEVELS } from "../catalog/recipes";
import type { Level } from "../generated/messages";
import { type Format, isRecordOf, type Store, StoredRecord } from "./store";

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
  dealt: v.pipe(v.number(), v.integer(), v.minValue(0)),
  spares: v.array(v.string()),
  opened: v.number(),
});

const isStock = (value: unknown): value is Stock => v.is(stockSchema, value);

const keyOf = ({ series, level }: Endless) => `${series}/${level}`;

export const ENDLESS_KEY = "promising.endless.v1";

export const ENDLESS_FORMAT: Format<Record<string, Stock>> = {
  isSound: isRecordOf(isStock),
  merge(here, brought) {
    const further = Object.entries(brought).filter(
      ([key, { dealt }]) => dealt > (here[key]?.dealt ?? -1),
    );
    return { ...here, ...Object.fromEntries(further) };
  },
};

/** How far each kind of endless puzzle has been played, and what lies ready. */
export class EndlessStock {
  private readonly stored: StoredRecord<Stock>;

  constructor(store: Store) {
    this.stored = new StoredRecord(store, ENDLESS_KEY, isStock);
  }

  of(endless: Endless): Stock {
    return this.stored.read()?.[keyOf(endless)] ?? FRESH;
  }

  note(endless: Endless, change: (stock: Stock) => Partial<Stock>): void {
    const stock = this.of(endless);
    this.stored.update((all) => ({ ...all, [keyOf(endless)]: { ...stock, ...change(stock) } }));
  }

  /** The level last played, or else the easiest. */
  levelOf(series: Series): Level {
    const opened = (level: Level) => this.of({ series, level }).opened;
    return LEVELS.reduce((last, level) => (opened(level) > opened(last) ? level : last));
  }
}
