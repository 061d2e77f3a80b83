import { useEffect, useMemo, useState } from "preact/hooks";
import { offenders } from "../../core/rules";
import type { PanelProps } from "../../play/mode";
import { text } from "../../text";
import { learn } from "../../text/learn";
import { Button } from "../../ui/Button";
import { useModal } from "../../ui/Dialog";
import styles from "./frame.module.css";
import { PositionExplorer } from "./PositionExplorer";
import { Race } from "./Race";

/** Lies over the play screen, which stays mounted and so keeps its game and history. */
export function ShowSearch({ round, onClose }: PanelProps) {
  const position = round.game.position.value;
  useEffect(round.noteAnswer, []);
  const dialog = useModal();
  const [view, setView] = useState<keyof typeof learn.views>("search");
  const lawful = useMemo(() => {
    const { puzzle, given, moves } = position;
    const dropped = offenders(round.game.rules, puzzle, given, moves);
    return { ...position, moves: moves.filter((move) => !dropped.includes(move)) };
  }, [position]);
  const leftOut = position.moves.length - lawful.moves.length;
  const View = view === "race" ? Race : PositionExplorer;

  return (
    <dialog
      ref={dialog}
      class={`stack ${styles.learn}`}
      data-learn="whole"
      aria-label={text.learn.showSearch}
      onClose={onClose}
    >
      <header>
        <Button
          label={learn.backToGame}
          icon="back"
          look="roomy"
          run={() => dialog.current?.close()}
        />
        <h1 class="clipped">{round.mode.title}</h1>
        {(["search", "race"] as const).map((each) => (
          <Button
            key={each}
            label={learn.views[each]}
            pressed={view === each}
            run={() => setView(each)}
          />
        ))}
      </header>
      <main>
        <p class="aside">
          {learn.fromHere(lawful.moves.length)} {leftOut > 0 && learn.leftOut(leftOut)}
        </p>
        <View position={lawful} solver={round.services.solver} />
      </main>
    </dialog>
  );
}
