/** How the keypad's keys make a rule. */
import limits from "../../../generated/limits.json";

export const SIGNS = ["=", "!=", "<", ">"] as const;

export type RuleKey = number | (typeof SIGNS)[number];

export type Key = RuleKey | "noRule" | "erase";

/** A rule as far as it is typed. */
export interface Entry {
  text: string;
  /** The last key was a digit, which another may follow. */
  isOpen: boolean;
}

function partsOf(text: string): [sign: string, digits: string] {
  const digits = text.replace(/\D/g, "");
  return [text.slice(0, text.length - digits.length), digits];
}

/** A number keeps the rule's "<" or ">", and those keep its number, so one key mends either. */
export function typed({ text, isOpen }: Entry, key: RuleKey, cells: number): Entry {
  if (key === "=" || key === "!=") return { text: key, isOpen: false };
  const [sign, digits] = partsOf(text.includes("=") ? "" : text);
  if (typeof key === "string") return { text: (key === sign ? "" : key) + digits, isOpen: false };
  const longer = Number(digits + key);
  const goesOn = isOpen && key < 10 && longer <= cells * limits.highestPip;
  return { text: sign + (goesOn ? longer : key), isOpen: key < 10 };
}

export const isRule = (text: string): boolean => /[=\d]/.test(text);

/** Whether one more digit could give a sum of at most `most`. */
export function mayGoOn({ text, isOpen }: Entry, most: number): boolean {
  const target = Number(partsOf(text)[1]);
  return isOpen && target > 0 && 10 * target <= most;
}

export const hasKey = (text: string, key: Key): boolean => partsOf(text).includes(String(key));
