import { useContext, useState } from "preact/hooks";
import { BackLink } from "../parts/BackLink";
import { text } from "../text";
import { Button, type ButtonProps } from "../ui/Button";
import { ControlBudget } from "../ui/budget";
import { Dialog } from "../ui/Dialog";
import { Menu } from "../ui/Menu";
import { KEYS, useShortcuts } from "../ui/shortcuts";
import styles from "./header.module.css";
import type { Round } from "./mode";
import { OfferedPanels, opener } from "./panels";
import { Timer } from "./Timer";

function gameTools({ game, hinter }: Round): ButtonProps[] {
  return [
    {
      label: text.play.ask,
      icon: "ask",
      shortcut: KEYS.ask,
      disabled: game.solved.value || game.isFreePlay.value,
      pressed: hinter.asking.value,
      run() {
        game.refusal.value = null;
        hinter.asking.value = !hinter.asking.value;
      },
    },
    {
      label: text.play.restart,
      icon: "restart",
      disabled: !game.canRestart.value,
      run: () => game.restart(),
    },
  ];
}

export function Header({ round }: { round: Round }) {
  const { mode } = round;
  const { menu } = useContext(OfferedPanels);
  // Only a phone has a budget, and a menu.
  const budget = useContext(ControlBudget);
  const [menuOpen, setMenuOpen] = useState(false);
  const extras = [
    ...(mode.tools?.(round) ?? []),
    ...gameTools(round),
    ...menu.map((panel) => opener(round, panel)),
  ];
  useShortcuts(extras);
  return (
    <>
      <header>
        {mode.back ? <Button {...mode.back} icon="back" look="bare" once /> : <BackLink />}
        <div class={styles.titles}>
          <h1 class="clipped">{mode.title}</h1>
          {mode.subtitle && <p class="clipped">{mode.subtitle()}</p>}
        </div>
        <div class={`across ${styles.picker}`}>
          {mode.picker?.(round)}
          {!budget && mode.variants?.()}
        </div>
        <Timer round={round} />
        {budget ? (
          <Button label={text.play.more} icon="more" look="bare" run={() => setMenuOpen(true)} />
        ) : (
          extras.map((tool) => (
            <Button key={tool.icon} {...tool} look={tool.shortcut ? "bare" : "roomy"} />
          ))
        )}
      </header>
      {menuOpen && (
        <ControlBudget.Provider value={null}>
          <Dialog title={text.play.more} onClose={() => setMenuOpen(false)}>
            <div class={styles.variants}>{mode.variants?.()}</div>
            <Menu tools={[...(budget?.overflow ?? []), ...extras]} />
          </Dialog>
        </ControlBudget.Provider>
      )}
    </>
  );
}
