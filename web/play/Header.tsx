import { useContext, useState } from "preact/hooks";
import { BackLink } from "../parts/BackLink";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import styles from "./header.module.css";
import type { Round } from "./mode";
import { OfferedPanels, opener } from "./panels";
import { Timer } from "./Timer";

export function Header({ round }: { round: Round }) {
  const { mode, game } = round;
  const { menu, share } = useContext(OfferedPanels);
  const [menuOpen, setMenuOpen] = useState(false);
  const panels = menu.filter(({ suits }) => suits?.(game.puzzle) ?? true);
  // On a phone these go into a menu, to leave room for the title.
  const extras = [...(mode.tools?.(round) ?? []), ...panels.map((panel) => opener(round, panel))];
  return (
    <>
      <header>
        {mode.back ? <Button {...mode.back} icon="back" look="bare" once /> : <BackLink />}
        <div class={styles.titles}>
          <h1 class="clipped">{mode.title}</h1>
          {mode.subtitle && <p class="clipped">{mode.subtitle()}</p>}
        </div>
        <div class={`across ${styles.picker}`}>{mode.picker?.(round)}</div>
        <Timer round={round} />
        <Button {...opener(round, share)} look="roomy" />
        <div class={styles.wideOnly}>
          {extras.map((tool) => (
            <Button key={tool.icon} {...tool} look="roomy" />
          ))}
        </div>
        <div class={styles.narrowOnly}>
          <Button label={text.play.more} icon="more" look="bare" run={() => setMenuOpen(true)} />
        </div>
      </header>
      {menuOpen && (
        <Dialog title={text.play.more} onClose={() => setMenuOpen(false)}>
          {/* Closing first gives the focus back to the menu's button, for the next dialog to keep. */}
          <div
            class={styles.menu}
            onClickCapture={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
          >
            {extras.map((tool) => (
              <Button key={tool.icon} {...tool} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
