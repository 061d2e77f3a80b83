import { familyOf } from "../../families";
import type { Move, Puzzle } from "../../generated/messages";
import { UPRIGHT } from "../../grids/shapes";
import { looseNames } from "../../table/Tray";
import { insights } from "../../text";
import styles from "./guide.module.css";

/** The guide has no tray, and an argument about the pieces left can't be checked without them. */
export function PiecesLeft({ puzzle, placed }: { puzzle: Puzzle; placed: Move[] }) {
  const pieces = familyOf(puzzle).pieces?.(puzzle);
  if (!pieces) return null;
  return (
    <section class={styles.piecesLeft} aria-label={insights.left}>
      {looseNames(pieces, placed).map((name) => (
        <div key={name} role="img" aria-label={pieces.describe(name, UPRIGHT)}>
          {pieces.draw(name, UPRIGHT)}
          {pieces.subject === "piece" && <small>{name}</small>}
        </div>
      ))}
    </section>
  );
}
