import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { LayerNames } from "../board/LayerNames";
import { viewBox } from "../board/layout";
import { ClashMarks } from "../board/Marks";
import { Scene } from "../board/Scene";
import { cellKey } from "../core/cells";
import { classes } from "../core/classes";
import { familyOf, layoutOf } from "../families";
import type { Cell, Position } from "../generated/messages";
import { type Advice, AdviceShapes, AdviceTags } from "../table/advice";
import { teaching, text } from "../text";
import { Button } from "../ui/Button";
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
  /** Between the arrows. */
  middle: ComponentChildren;
  /** The words for this frame. */
  children: ComponentChildren;
}

const ARROW_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function Diagram({ position, advice }: Pick<Props, "position" | "advice">) {
  const { puzzle, given, moves, crosses = [] } = position;
  const { art, rules, squares } = familyOf(puzzle);
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const notes = squares && (
    <squares.Notes
      puzzle={puzzle}
      placed={[...given, ...moves]}
      crosses={crosses}
      advice={advice}
    />
  );
  return (
    <svg class="drawing art" viewBox={viewBox(layout.box)} aria-hidden="true">
      <LayerNames layout={layout} />
      <Scene {...position} art={art} layout={layout} notes={notes} />
      <AdviceShapes art={art} puzzle={puzzle} layout={layout} advice={advice} />
      <ClashMarks layout={layout} clashes={rules.clashes(puzzle, [...given, ...moves])} />
      <AdviceTags layout={layout} advice={advice} />
    </svg>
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
export function Walk({ at, count, turnTo, lead, layout, middle, children, ...diagram }: Props) {
  useLayoutEffect(() => {
    function onKeyDown({ key, target, altKey, metaKey }: KeyboardEvent) {
      // The browser, the slider and the list of techniques have their own use for the arrows.
      if (altKey || metaKey || (target as Element).matches("input, select")) return;
      const to = at + (ARROW_KEYS[key] ?? 0);
      if (to !== at && to >= 0 && to < count) turnTo(to);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [at, count, turnTo]);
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
        <Diagram {...diagram} />
        {listProof(diagram.advice).map((line) => (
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
