/** How notes are drawn and spoken. */
import { Label, translate } from "../../board/Label";
import type { Layout } from "../../board/layout";
import { classes } from "../../core/classes";
import { type Note, squaresOf } from "../../core/notes";
import { mean } from "../../grids/points";
import type { NoteLooks } from "../../table/notes";
import { text, pipsHints as words } from "../../text";
import { isPair, numbersIn } from "./notes";
import styles from "./notes.module.css";

/** A slip in the middle of the cell, which leaves its corners to the regions' tags. */
function Numbers({ numbers }: { numbers: number[] }) {
  const columns = numbers.length === 3 ? 3 : Math.ceil(Math.sqrt(numbers.length));
  const rows = Math.ceil(numbers.length / columns);
  const digitWidth = numbers.some((number) => number > 9) ? 1.35 : 0.95;
  const size = Math.min(0.42, 0.66 / (columns * digitWidth), 0.6 / rows);
  const [width, height] = [columns * digitWidth * size + 0.04, rows * size + 0.06];
  return (
    <>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="0.08" />
      {numbers.map((number, at) => {
        const row = Math.floor(at / columns);
        const inRow = Math.min(columns, numbers.length - row * columns);
        const x = ((at % columns) - (inRow - 1) / 2) * digitWidth * size;
        return (
          <g key={number} transform={translate([x, (row - (rows - 1) / 2) * size])}>
            {at % columns > 0 && (
              <path
                class={styles.divider}
                d={`M${(-digitWidth * size) / 2} ${-0.4 * size}v${0.8 * size}`}
              />
            )}
            <Label at={[0, 0]} size={size}>
              {String(number)}
            </Label>
          </g>
        );
      })}
    </>
  );
}

/** A pair is a link across the side that its cells share. */
function NoteArt({ layout, note, isNew }: { layout: Layout; note: Note; isNew?: boolean }) {
  const at = translate(mean(squaresOf(note).map(layout.centre)));
  const degrees = isPair(note) && note[0][0] !== note[1][0] ? 90 : 0;
  return (
    <g class={classes(styles.note, isNew && styles.fresh)} transform={`${at} rotate(${degrees})`}>
      {isPair(note) ? (
        <>
          <rect class={styles.outline} x="-0.87" y="-0.37" width="1.74" height="0.74" rx="0.14" />
          <rect x="-0.23" y="-0.1" width="0.46" height="0.2" rx="0.1" />
          <path d="M-.11 0H.11" />
        </>
      ) : (
        <Numbers numbers={numbersIn(note)} />
      )}
    </g>
  );
}

export const noteLooks: NoteLooks = {
  mark: (note, isNew) => ({
    kind: "note",
    cells: squaresOf(note),
    draw: (layout) => <NoteArt layout={layout} note={note} isNew={isNew} />,
  }),
  describe: (note) =>
    text.spoken.at(
      isPair(note) ? words.notes.pair : words.notes.oneOf(numbersIn(note)),
      text.spoken.cells(squaresOf(note)),
    ),
  advise: (notes) => words.notes.advise(notes.length),
};
