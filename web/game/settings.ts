import { signal } from "@preact/signals";
import { type OpenStore, Shelf } from "./storage";

const DEFAULTS = {
  "catalog.live": true,
  "catalog.heat": false,
  "generated.live": false,
  "generated.heat": false,
  "daily.live": false,
  "daily.heat": false,
  timer: true,
};

export type Setting = keyof typeof DEFAULTS;

/** Help that suits the catalogue would spoil a one-answer puzzle, so each has its own choices. */
export type Scope = "catalog" | "generated" | "daily";

const isBoolean = (value: unknown) => typeof value === "boolean";

export class Settings {
  private readonly chosen = signal<Partial<Record<Setting, boolean>>>({});
  private readonly shelf: Shelf;

  constructor(open: OpenStore) {
    this.shelf = new Shelf(open, "promising.settings.v1");
    this.chosen.value = this.shelf.readFields(isBoolean);
  }

  get(name: Setting): boolean {
    return this.chosen.value[name] ?? DEFAULTS[name];
  }

  set(name: Setting, on: boolean): void {
    this.chosen.value = { ...this.chosen.peek(), ...this.shelf.readFields(isBoolean), [name]: on };
    this.shelf.write(this.chosen.peek());
  }
}
