import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { LANGUAGE_KEY } from "../text/language";
import { choiceKind, recordKind } from "./kind";
import type { Store } from "./store";

/** Help that suits the catalogue would spoil a one-answer puzzle, so each has its own choices. */
export type Scope = "catalog" | "generated" | "daily" | "picture";

export type Setting =
  | `${Scope}.${"live" | "heat"}`
  | "timer"
  | "endless.timer"
  | "letters"
  | "sound"
  | "autoCross"
  | "attacked"
  | "regionLetters"
  | `learnt.${string}`;

const ON_AT_FIRST: Setting[] = ["catalog.live", "timer", "letters", "sound"];

export const SETTINGS = recordKind("promising.settings.v1", v.boolean());

export const LANGUAGE = choiceKind(LANGUAGE_KEY);

/** The catalogue id of the calendar that the player owns. */
export const CALENDAR_EDITION = choiceKind("promising.calendar.v1");

export class Settings {
  private readonly chosen: ReadonlySignal<Partial<Record<Setting, boolean>>>;

  constructor(private readonly store: Store) {
    this.chosen = computed(() => store.slot(SETTINGS).read() ?? {});
  }

  get(name: Setting): boolean {
    return this.chosen.value[name] ?? ON_AT_FIRST.includes(name);
  }

  set(name: Setting, on: boolean): void {
    this.store.slot(SETTINGS).update((chosen) => ({ ...chosen, [name]: on }));
  }
}
