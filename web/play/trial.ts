/** The controls and words of a trial. */
import { familyOf } from "../families";
import { text } from "../text";
import type { ButtonProps } from "../ui/Button";
import { KEYS } from "../ui/shortcuts";
import { fleeting } from "./fleeting";
import type { Remarks, Round } from "./mode";

const buttonNamed = (label: string) =>
  document.querySelector<HTMLElement>(`[data-table] [aria-label="${label}"]`);

/** Try turns into Keep. They share a key, so a toolbar keeps the one button and its focus. */
export function trialTools({ game }: Round): ButtonProps[] {
  const words = text.trial;
  const toggle = { shortcut: KEYS.trial, once: true };
  if (!game.isTrying.value) {
    const disabled = game.solved.value;
    return [
      { ...toggle, label: words.begin, icon: "pencil", disabled, run: () => game.beginTrial() },
    ];
  }
  function discard() {
    if (document.activeElement === buttonNamed(words.discard)) buttonNamed(words.keep)?.focus();
    game.discardTrial();
  }
  return [
    { ...toggle, label: words.keep, icon: "check", run: () => game.keepTrial() },
    { label: words.discard, icon: "close", shortcut: KEYS.discard, once: true, run: discard },
  ];
}

/** What stands beside the board during a trial, and straight after it is discarded. */
export function trialRemarks({ game }: Round): Remarks {
  if (game.isTrying.value) return { idle: text.trial.isOn, offer: undefined };
  const guess = game.guess.value;
  const noun = familyOf(game.puzzle).squares?.noun(game.puzzle);
  if (!guess || !noun) return {};
  const crossOut = () => game.setCrosses([...game.crosses.value, guess]);
  return { idle: text.trial.discarded, offer: fleeting(text.trial.crossOut[noun], crossOut) };
}
