import type { Draft } from "../../desk/draft";
import { describeMove } from "../../families";
import type { Move } from "../../generated/messages";
import { Figure } from "../../parts/Figure";
import { text } from "../../text";
import { Dialog } from "../../ui/Dialog";
import styles from "./editor.module.css";

interface Props {
  title: string;
  draft: Draft;
  moves: Move[];
  onClose(): void;
}

/** One solution, as large as the window allows, to lay a real puzzle out by. */
export function Answer({ title, draft: { puzzle, given }, moves, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <figure class={styles.fullAnswer}>
        <Figure position={{ puzzle, given, moves }} lettered />
        <figcaption class="spoken">
          {text.spoken.sentences(moves.map((move) => describeMove(puzzle, move)))}
        </figcaption>
      </figure>
    </Dialog>
  );
}
