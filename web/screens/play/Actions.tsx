import type { Game } from "../../core/game";
import type { Hinter } from "../../solver/hinter";
import { text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { KEYS, useShortcuts } from "../../ui/shortcuts";
import { historyTools, Toolbar } from "../../ui/Toolbar";
import { teacher } from "./teacher";

interface Props {
  game: Game;
  hinter: Hinter;
  review(): void;
  /** Takes the place of a hint. */
  guide?(): void;
}

export function Actions({ game, hinter, review, guide }: Props) {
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
  const lookBack: ButtonProps = { label: text.play.review, icon: "chart", run: review };
  const hint: ButtonProps = {
    label: text.play.hint,
    icon: "hint",
    look: "primary",
    shortcut: KEYS.hint,
    disabled: solved || game.isFreePlay.value,
    run() {
      game.refusal.value = null;
      if (guide) return guide();
      const [open, loaded] = [hinter.hint.value, teacher.value !== "failed" && teacher.value];
      hinter.press(open?.answer && loaded ? loaded.reasonLength(open.answer) : undefined);
    },
  };
  function leaveHint() {
    hinter.asking.value = false;
    hinter.dismiss();
  }
  useShortcuts([{ shortcut: KEYS.letGo, run: leaveHint }]);
  return (
    <Toolbar
      class="actions"
      tools={[...historyTools(game), restart, solved ? lookBack : ask, hint]}
    />
  );
}
