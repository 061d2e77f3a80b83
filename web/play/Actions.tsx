import { useContext } from "preact/hooks";
import { text } from "../text";
import { Button, type ButtonProps } from "../ui/Button";
import { KEYS, useShortcuts } from "../ui/shortcuts";
import { historyTools } from "../ui/Toolbar";
import styles from "./actions.module.css";
import { type HintRow, skipKey } from "./hint";
import type { Round } from "./mode";
import { OfferedPanels, opener } from "./panels";

/** The last row: Undo and Redo, then Check or an open hint's buttons, and Hint. */
export function Actions({ round, row }: { round: Round; row: HintRow }) {
  const { game, coach, hinter, services } = round;
  const solved = game.solved.value;
  const isHinting = row.tools.length > 0;
  const canCheck = !coach.wishes.live.value && services.solver.state.value !== "failed";
  const check: ButtonProps = {
    label: text.play.check,
    icon: "question",
    shortcut: KEYS.check,
    need: "check",
    disabled: !canCheck || coach.verdict.value !== "pending" || coach.telling.value,
    run: () => coach.check(),
  };
  // Not in the place of Hint, which may be pressed once too often.
  const review = { ...opener(round, useContext(OfferedPanels).review), caption: undefined };
  const hint: ButtonProps = {
    label: text.play.hint,
    caption: row.caption,
    icon: "hint",
    shortcut: KEYS.hint,
    disabled: solved || game.isFreePlay.value,
    run() {
      game.refusal.value = null;
      row.press();
    },
  };
  function leaveHint() {
    hinter.asking.value = false;
    hinter.dismiss();
  }
  const history = historyTools(game);
  const resting = solved ? [review] : canCheck && !row.isTutorial ? [check] : [];
  useShortcuts([
    ...history,
    check,
    hint,
    skipKey(hinter),
    { shortcut: KEYS.letGo, run: leaveHint },
  ]);
  return (
    <div class={`toolbar ${styles.actions}`} data-hint-bar={isHinting || undefined}>
      {[...history, ...(isHinting ? row.tools : resting), hint].map((tool) => (
        <Button key={tool.label} {...tool} />
      ))}
    </div>
  );
}
