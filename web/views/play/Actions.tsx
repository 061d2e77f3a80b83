import type { Challenge } from "../../game/catalog";
import type { Game } from "../../game/game";
import type { Coach } from "../../solver/coach";
import { text } from "../../text";
import type { ButtonProps } from "../parts/Button";
import { KEYS } from "../parts/shortcuts";
import { Toolbar } from "../parts/Toolbar";
import { playLink } from "../route";

interface Props {
  game: Game;
  coach: Coach;
  /** Once the puzzle is solved, the one to offer. */
  next: Challenge | null;
}

export function Actions({ game, coach, next }: Props) {
  const history = (
    name: "undo" | "redo" | "restart",
    can: boolean,
    shortcut?: string,
  ): ButtonProps => ({
    label: text.play[name],
    icon: name,
    look: "bare",
    shortcut,
    disabled: !can,
    run: () => game[name](),
  });
  const main: ButtonProps = next
    ? { label: text.play.next, icon: "right", run: () => location.assign(playLink(next.card)) }
    : { label: text.play.hint, icon: "hint", shortcut: KEYS.hint, run: () => coach.pressHint() };
  return (
    <Toolbar
      class="actions"
      tools={[
        history("undo", game.canUndo.value, KEYS.undo),
        history("redo", game.canRedo.value, KEYS.redo),
        history("restart", game.canRestart.value),
        { ...main, look: "primary" },
      ]}
    />
  );
}
