import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ClashMarks, Marks } from "../board/Marks";
import { cellKey } from "../core/cells";
import { classes } from "../core/classes";
import { openNotes } from "../core/notes";
import { familyOf } from "../families";
import type { Cell, Position } from "../generated/messages";
import { Picture } from "../parts/Picture";
import { type Advice, AdviceShapes, AdviceTags } from "../table/advice";
import { besides } from "../table/notes";
import { teaching, text } from "../text";
import { Button } from "../ui/Button";
import { useKeyDown } from "../ui/shortcuts";
import { PiecesLeft } from "./PiecesLeft";
import styles from "./walk.module.css";

interface Props {
  position: Position;
  advice: Advice;
  /** The frame on show, of `count`. */
  at: number;
  count: number;
  turnTo(at: number): void;
  /** Above the board. */
  lead?: ComponentChildren;
  /** A class that arranges the parts in another way. */
  layout?: string;
  /** Leaves out the pieces still to place, where nothing is argued. */
  boardOnly?: boolean;
  /** Between the arrows. */
  middle: ComponentChildren;
  /** The words for this frame. */
  children: ComponentChildren;
}

const ARROW_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const notesOn = ({ given, moves, notes = [] }: Position, advice: Advice) =>
  openNotes(besides(notes, advice.notes), [...given, ...moves, ...advice.trial, ...advice.moves]);

function Diagram({ position, advice }: Pick<Props, "position" | "advice">) {
  const { puzzle, given, moves, crosses = [] } = position;
  const { art, rules, squares, notes } = familyOf(puzzle);
  const placed = [...given, ...moves];
  const underlay = squares && (
    <squares.Underlay puzzle={puzzle} placed={placed} crosses={crosses} advice={advice} />
  );
  return (
    <Picture {...position} underlay={underlay}>
      {(layout) => (
        <>
          {notes && (
            <Marks
              layout={layout}
              marks={notesOn(position, advice).map((note) => notes.mark(note))}
            />
          )}
          <AdviceShapes art={art} puzzle={puzzle} layout={layout} advice={advice} />
          <ClashMarks layout={layout} clashes={rules.clashes(puzzle, placed)} />
          <AdviceTags layout={layout} advice={advice} />
        </>
      )}
    </Picture>
  );
}

/** The diagram has no cells to visit, so what a proof draws on them is listed. */
function listProof({ marks }: Advice): string[] {
  const cells = new Map<string, Cell[]>();
  for (const mark of marks) {
    for (const cell of mark.cells) {
      const sign = mark.spoken?.get(cellKey(cell));
      if (sign) cells.set(sign, [...(cells.get(sign) ?? []), cell]);
    }
  }
  return [...cells].map(([sign, all]) => teaching.proofs.listed(sign, text.spoken.cells(all)));
}

/** A board to watch, and arrows that step through an argument on it. */
export function Walk(props: Props) {
  const { position, advice, at, count, turnTo, lead, layout, boardOnly, middle, children } = props;
  const { puzzle, given, moves } = position;
  const looks = familyOf(puzzle).notes;
  const noted = looks
    ? notesOn(position, advice).map((note) => text.notes.added(looks.describe(note)))
    : [];
  const pieces = useMemo(() => familyOf(puzzle).pieces?.(puzzle), [puzzle]);
  useKeyDown(({ key, target, altKey, metaKey }) => {
    // The browser, the slider and the list of techniques have their own use for the arrows.
    if (altKey || metaKey || (target as Element).matches("input, select")) return;
    const to = at + (ARROW_KEYS[key] ?? 0);
    if (to !== at && to >= 0 && to < count) turnTo(to);
  });
  const arrow = (name: "back" | "forward", to: number) => (
    <Button
      label={teaching[name]}
      icon={name}
      look="bare"
      disabled={to < 0 || to >= count}
      run={() => turnTo(to)}
    />
  );
  return (
    <div class={classes(styles.walk, layout)} data-walk>
      <div class={styles.walkLead} data-part="lead">
        {lead}
      </div>
      <div class={styles.walkBoard}>
        <div class={styles.walkDiagram}>
          <Diagram position={position} advice={advice} />
        </div>
        {pieces && !boardOnly && (
          <PiecesLeft pieces={pieces} placed={[...given, ...moves]} advice={advice} />
        )}
        {[...listProof(advice), ...noted].map((line) => (
          <p key={line} class="spoken">
            {line}
          </p>
        ))}
      </div>
      <div class={styles.walkWords} data-part="words" role="status">
        {children}
      </div>
      <div class={`toolbar ${styles.walkSteps}`} data-part="steps">
        {arrow("back", at - 1)}
        {middle}
        {arrow("forward", at + 1)}
      </div>
    </div>
  );
}
