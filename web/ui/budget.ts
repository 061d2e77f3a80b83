/** A phone's play screen shows at most ten controls. Those that are needed least go under More. */
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { IconName } from "./Icon";

const MOST_CONTROLS = 10;

/** What a control is for, from the most needed. Those for one need come and go together. */
const NEEDS = [
  "finish",
  "turn",
  "peel",
  "check",
  "mode",
  "putBack",
  "unfold",
  "zoom",
  "shift",
  "pullApart",
  "unpeel",
  "skip",
] as const;

/** A control with no need always stays. One for the `menu` never does. */
export type Need = (typeof NEEDS)[number] | "menu";

/** Given the need of each control on the screen, those that there is no room for. */
export function unmet(needs: (Need | undefined)[]): Set<Need> {
  const countOf = (need?: Need) => needs.filter((each) => each === need).length;
  const left = new Set<Need>(["menu"]);
  let room = MOST_CONTROLS - countOf(undefined);
  for (const need of NEEDS) {
    if (countOf(need) > room) left.add(need);
    else room -= countOf(need);
  }
  return left;
}

/** What the menu shows for a control that has given way. */
export interface Entry {
  label: string;
  icon?: IconName;
  disabled?: boolean;
  pressed?: boolean;
  /** For one that may go under More on a phone. */
  need?: Need;
  run(): void;
}

interface Control {
  current: Entry | undefined;
}

export class Budget {
  private readonly controls = signal<Control[]>([]);

  readonly unmet = computed(() => unmet(this.controls.value.map((one) => one.current?.need)));

  /** Counts a control until the returned function is called. */
  count(control: Control): () => void {
    this.controls.value = [...this.controls.peek(), control];
    return () => {
      this.controls.value = this.controls.peek().filter((other) => other !== control);
    };
  }

  /** The buttons that have given way, and that have something to do. */
  get overflow(): Entry[] {
    return this.controls.value.flatMap(({ current }) =>
      current?.need && this.unmet.value.has(current.need) && !current.disabled ? [current] : [],
    );
  }
}

/** Null wherever there is room for every control. */
export const ControlBudget = createContext<Budget | null>(null);

/** Counts a control, and says whether to show it. If not, the menu offers its `entry`. */
export function useControl(entry?: Entry): boolean {
  const budget = useContext(ControlBudget);
  const control = useRef(entry);
  control.current = entry;
  const need = entry?.need;
  useLayoutEffect(() => budget?.count(control), [budget, need]);
  return !(need && budget?.unmet.value.has(need));
}
