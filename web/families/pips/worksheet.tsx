import styles from "../../board/cut-outs.module.css";
import { range } from "../../core/lists";
import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import { pips, text } from "../../text";
import { sharing } from "../../text/sharing";
import type { Worksheet } from "../family";
import { Domino } from "./Domino";
import { dominoName, pipsOf, stockOf } from "./dominoes";

/** The dominoes to lay, each with a box to tick. */
function Checklist({ puzzle, given }: { puzzle: PipsPuzzle; given: DominoMove[] }) {
  const names = [...stockOf(puzzle)].flatMap(([name, copies]) =>
    range(copies - given.filter(({ pips }) => dominoName(pips) === name).length).map(() => name),
  );
  return (
    <section>
      <h2>{sharing.worksheet.tickOff}</h2>
      <div class={styles.cutOuts}>
        {names.map((name, at) => (
          <svg
            key={at}
            class="drawing"
            viewBox="-1.4 -0.5 2.5 1"
            style={{ width: "27.5mm", height: "11mm" }}
            aria-hidden="true"
          >
            <path d="M-1.35-.17h.34v.34h-.34Z" fill="none" stroke="#000" stroke-width="0.025" />
            <Domino pips={pipsOf(name)} />
          </svg>
        ))}
      </div>
    </section>
  );
}

export const worksheet: Worksheet<PipsPuzzle, DominoMove> = {
  // A board of ten rows and its dominoes fit on one page.
  largestCell: 15,
  // With every sign, so that a booklet needs them only once.
  rules: () => text.spoken.sentences([pips.rules, pips.signs.equal, pips.signs.different]),
  Extra: Checklist,
};
