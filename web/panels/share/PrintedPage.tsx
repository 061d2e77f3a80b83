import cutOutsStyles from "../../board/cut-outs.module.css";
import { type Box, viewBox } from "../../board/layout";
import { familyOf, layoutOf } from "../../families";
import type { Worksheet } from "../../families/family";
import type { Move, PuzzleFile } from "../../generated/messages";
import { Figure } from "../../parts/Figure";
import { sharing } from "../../text/sharing";
import styles from "./print.module.css";

const words = sharing.worksheet;

// In millimetres. The room is what both A4 and Letter leave below the heading.
const ROOM = { width: 175, height: 195 };
const LINE = { letters: 90, height: 6 };

interface Props {
  part: Worksheet;
  file: PuzzleFile;
  /** The moves that finish the puzzle, or "none" if it is proved that no moves do. */
  answer?: Move[] | "none";
}

/** Shown only in print. The board and its pieces share one scale, so that the pieces fit. */
export function PrintedPage({ part, file: { title, about, position }, answer }: Props) {
  const { puzzle, given } = position;
  const cutOuts = part.cutOuts?.(puzzle, given) ?? [];
  const lines = Math.ceil(about.length / LINE.letters) + (answer === "none" ? 1 : 0);
  const height = ROOM.height - lines * LINE.height;
  const board = layoutOf(puzzle);
  const scale = [board, ...cutOuts].reduce(
    (most, { box }) => Math.min(most, ROOM.width / box.width, height / box.height),
    part.largestCell,
  );
  const sizeOf = (box: Box) => ({
    width: `${box.width * scale}mm`,
    height: `${box.height * scale}mm`,
  });
  const figure = (moves: Move[]) => (
    <Figure position={{ ...position, moves }} size={sizeOf(board.box)} lettered />
  );
  return (
    <div class={`${styles.worksheet} paper`}>
      <section>
        <h1>{title}</h1>
        {about.trim() && <p class={styles.description}>{about}</p>}
        <p>{part.rules?.(puzzle) || familyOf(puzzle).words.rules(puzzle)}</p>
        {answer === "none" && <p class={styles.noSolution}>{words.noSolution}</p>}
        {figure([])}
      </section>
      {cutOuts.length > 0 && (
        <section>
          <h2>{words.cutOut}</h2>
          <div class={cutOutsStyles.cutOuts}>
            {cutOuts.map(({ key, box, art }) => (
              <svg
                key={key}
                class="drawing"
                viewBox={viewBox(box)}
                style={sizeOf(box)}
                aria-hidden="true"
              >
                {art}
              </svg>
            ))}
          </div>
        </section>
      )}
      {part.Extra && <part.Extra puzzle={puzzle} given={given} />}
      {Array.isArray(answer) && (
        <section class={styles.answer}>
          <h1>{words.answer(title)}</h1>
          {figure(answer)}
        </section>
      )}
    </div>
  );
}
