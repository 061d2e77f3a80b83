import { signal } from "@preact/signals";
import { type Format, isRecordOf, Ledger, type Store } from "./storage";

const DEFAULTS = {
  "catalog.live": true,
  "catalog.heat": false,
  "generated.live": false,
  "generated.heat": false,
  "daily.live": false,
  "daily.heat": false,
  timer: true,
  letters: true,
  "learnt.queens": false,
  "learnt.regions": false,
  "learnt.flat": false,
  "learnt.cubes": false,
  "learnt.edges": false,
};

export type Setting = keyof typeof DEFAULTS;

/** Help that suits the catalogue would spoil a one-answer puzzle, so each has its own choices. */
export type Scope = "catalog" | "generated" | "daily";

export type Family = "queens" | "regions" | "flat" | "cubes" | "edges";

const isBoolean = (value: unknown) => typeof value === "boolean";

export const SETTINGS_KEY = "promising.settings.v1";

export const SETTINGS_FORMAT: Format<Record<string, boolean>> = {
  isSound: isRecordOf(isBoolean),
  merge: (here, brought) => ({ ...brought, ...here }),
};

export const LANGUAGE_KEY = "promising.language.v1";

export const LANGUAGE_FORMAT: Format<string> = {
  // Any code is sound, since a later release may know more languages.
  isSound: (value) => typeof value === "string",
  merge: (here) => here,
};

export class Settings {
  private readonly chosen = signal<Partial<Record<Setting, boolean>>>({});
  private readonly ledger: Ledger<boolean>;

  constructor(store: Store) {
    this.ledger = new Ledger(store, SETTINGS_KEY, isBoolean);
    this.chosen.value = this.ledger.read() ?? {};
  }

  get(name: Setting): boolean {
    return this.chosen.value[name] ?? DEFAULTS[name];
  }

  set(name: Setting, on: boolean): void {
    this.chosen.value = this.ledger.update((chosen) => ({ ...chosen, [name]: on }));
  }
}
