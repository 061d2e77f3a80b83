import { UPRIGHT } from "../../grids/shapes";
import type { Pieces } from "../../table/pieces";
import { text } from "../../text";
import styles from "./paste.module.css";

const MOST_SHOWN = 24;

/** A glance at the pieces, since an empty board says little about a puzzle. */
export function PieceStrip({ pieces: { stock, draw } }: { pieces: Pieces }) {
  return (
    <div class={`flow ${styles.pieceStrip}`} aria-hidden="true">
      {[...stock].slice(0, MOST_SHOWN).map(([name, copies]) => (
        <div key={name} class="across">
          {draw(name, UPRIGHT)}
          {copies > 1 && text.play.copies(copies)}
        </div>
      ))}
      {stock.size > MOST_SHOWN && <div class="across">…</div>}
    </div>
  );
}
