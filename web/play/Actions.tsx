import { useContext } from "preact/hooks";
import { text } from "../text";
import type { ButtonProps } from "../ui/Button";
import { KEYS, useShortcuts } from "../ui/shortcuts";
import { historyTools, Toolbar } from "../ui/Toolbar";
import { reasonLength } from "./hint";
import type { Round } from "./mode";
import { OfferedPanels, opener } from "./panels";
import styles from "./play.module.css";
import { trialTools } from "./trial";

/** What Hint does `instead` of asking for one. */
export function Actions({ round, instead }: { round: Round; instead?(): void }) {
  const { game, hinter } = round;
  const solved = game.solved.value;
  const restart: ButtonProps = {
    label: text.play.restart,
    icon: "restart",
    look: "bare",
    disabled: !game.canRestart.value,
    run: () => game.restart(),
  };
  const ask: ButtonProps = {
    label: text.play.ask,
    icon: "ask",
    look: "bare",
    shortcut: KEYS.ask,
    disabled: game.isFreePlay.value,
    pressed: hinter.asking.value,
    run() {
      game.refusal.value = null;
      hinter.asking.value = !hinter.asking.value;
    },
  };
  // Not in the place of Hint, which may be pressed once too often.
  const lookBack = opener(round, useContext(OfferedPanels).review);
  const hint: ButtonProps = {
    label: text.play.hint,
    icon: "hint",
    look: "primary",
    shortcut: KEYS.hint,
    disabled: solved || game.isFreePlay.value,
    run() {
      game.refusal.value = null;
      if (instead) return instead();
      const answer = hinter.hint.value?.answer;
      hinter.press(answer && reasonLength(answer));
    },
  };
  function leaveHint() {
    hinter.asking.value = false;
    hinter.dismiss();
  }
  useShortcuts([{ shortcut: KEYS.letGo, run: leaveHint }]);
  return (
    <Toolbar
      class={styles.actions}
      tools={[...historyTools(game), restart, ...trialTools(round), solved ? lookBack : ask, hint]}
    />
  );
}
