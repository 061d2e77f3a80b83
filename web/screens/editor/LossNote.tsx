import type { Edits } from "../../desk/edits";
import { editor } from "../../text/editor";
import styles from "./editor.module.css";
import { lossBetween } from "./moves";

/** Tells what the last edit took off the board. */
export function LossNote({ edits }: { edits: Edits }) {
  const before = edits.beforeLastEdit.value;
  const loss = before && lossBetween(before, edits.draft.value);
  return (
    <div class={styles.loss} role="status">
      {loss && <p class="across">{editor.lost(loss.given, loss.moves, loss.crosses)}</p>}
    </div>
  );
}
