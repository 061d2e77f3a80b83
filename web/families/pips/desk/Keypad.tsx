import { useState } from "preact/hooks";
import { classes } from "../../../core/classes";
import { range } from "../../../core/lists";
import limits from "../../../generated/limits.json";
import { pipsEditor } from "../../../text/editor";
import { Icon } from "../../../ui/Icon";
import { lettersActive, useKeyDown } from "../../../ui/shortcuts";
import styles from "./desk.module.css";
import { type Entry, hasKey, isRule, type Key, type RuleKey, SIGNS, typed } from "./typing";

const words = pipsEditor.keys;

const KEYS: Key[] = [...range(limits.highestPip + 1), ...SIGNS, "noRule", "erase"];

const ON_KEYBOARD: Record<string, Key> = {
  ...Object.fromEntries([...range(10), ...SIGNS].map((key) => [String(key)[0], key])),
  "#": "noRule",
  Backspace: "erase",
  Delete: "erase",
};

export const asPrinted = (rule: string): string => rule.replace("!=", "≠");

/** Types on from `rule`, until that or the `target` is changed by other means. */
export function useRuleEntry(target: unknown, rule: string, cells: number) {
  const [last, setLast] = useState<{ target: unknown; rule: string; entry: Entry } | null>(null);
  const goesOn = last !== null && last.target === target && last.rule === rule;
  const entry = goesOn ? last.entry : { text: rule, isOpen: false };
  /** Returns the new entry, once it is a rule. */
  function type(key: RuleKey): Entry | null {
    const next = typed(entry, key, cells);
    setLast({ target, rule: isRule(next.text) ? next.text : rule, entry: next });
    return isRule(next.text) ? next : null;
  }
  return { shown: entry.text, type };
}

interface Props {
  /** The rule so far, whose keys are shown pressed. */
  shown: string;
  eraseLabel: string;
  takes(key: Key): boolean;
  press(key: Key, isTyped: boolean): void;
}

/** The keys for a rule or a domino. A real keyboard presses them too. */
export function Keypad({ shown, eraseLabel, takes, press }: Props) {
  useKeyDown((event) => {
    const key = ON_KEYBOARD[event.key];
    if (key === undefined || !takes(key) || event.ctrlKey || event.metaKey) return;
    if ((event.target as Element).matches("input, select") || document.querySelector(":modal"))
      return;
    if (key !== "erase" && !lettersActive.value) return;
    event.preventDefault();
    press(key, true);
  });

  function drawKey(key: Key) {
    const label = typeof key === "number" ? undefined : { ...words, erase: eraseLabel }[key];
    const face = key === "noRule" ? label : asPrinted(String(key));
    return (
      <button
        key={key}
        type="button"
        class={classes("button", key === "noRule" && styles.wide)}
        title={label}
        aria-label={label}
        aria-pressed={hasKey(shown, key) || undefined}
        aria-disabled={!takes(key)}
        onClick={() => takes(key) && press(key, false)}
      >
        {key === "erase" ? <Icon name="erase" /> : face}
      </button>
    );
  }

  return (
    <fieldset class={styles.keypad} aria-label={pipsEditor.keypad}>
      {KEYS.map(drawKey)}
    </fieldset>
  );
}
