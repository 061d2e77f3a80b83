import { text } from "../text";
import type { ButtonProps } from "../ui/Button";

/** A button that vanishes when it is pressed. It hands the keyboard's focus to Hint. */
export const fleeting = (label: string, act: () => void): ButtonProps => ({
  label,
  once: true,
  run() {
    document.querySelector<HTMLElement>(`[data-table] [aria-label="${text.play.hint}"]`)?.focus();
    act();
  },
});
