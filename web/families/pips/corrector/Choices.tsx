import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cellKey } from "../../../core/cells";
import { range } from "../../../core/lists";
import type { CellProps } from "../../../desk/corrector";
import { Swatch } from "../../../desk/Swatch";
import limits from "../../../generated/limits.json";
import type { Cell, PipsPuzzle } from "../../../generated/messages";
import { pipsEditor } from "../../../text/editor";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { describeRule } from "../desk/describe";
import { ARROWS, isOnBoard, regionAt, ruleAt, STEPS, withRule } from "../desk/edits";
import { asPrinted, Keypad, useRuleEntry } from "../desk/Keypad";
import { type Key, mayGoOn } from "../desk/typing";
import { type Laid, stepped } from "../drafts";
import { highestOf, NO_CELL, NO_RULE, nameAt, numbersOf } from "../regions";
import { asLaid, lifted, moveAt, withLaid, withName, withNumber } from "./corrections";
import styles from "./corrector.module.css";

const words = pipsEditor.picture;

interface Props {
  read: Laid;
  cell: Cell;
  change: CellProps<PipsPuzzle>["change"];
}

const neighboursOf = (cell: Cell) => STEPS.map((step, way) => ({ way, at: stepped(cell, step) }));

/** The cell joins a neighbour's region, or leaves its own. */
function Regions({ read, cell, change }: Props) {
  const { puzzle } = read;
  const others = neighboursOf(cell).filter(
    ({ at }) => ruleAt(puzzle, at) && nameAt(puzzle, at) !== nameAt(puzzle, cell),
  );
  const apart = () => ({ ...read, puzzle: withRule(puzzle, [cell], ruleAt(puzzle, cell)) });
  return (
    <div class={`across ${styles.row} ${styles.first}`}>
      <span class="aside">{others.length > 0 ? words.join : words.itsRule}</span>
      {others.map(({ way, at }) => (
        <Swatch
          key={way}
          label={words.joinTo(way, describeRule(ruleAt(puzzle, at)))}
          caption={asPrinted(ruleAt(puzzle, at))}
          run={() => change(withName(read, cell, nameAt(puzzle, at)))}
        >
          <Icon name={ARROWS[way]} />
        </Swatch>
      ))}
      {regionAt(puzzle, cell).length > 1 && (
        <Button label={words.split} run={() => change(apart(), true)} />
      )}
    </div>
  );
}

/** A rule is for the cell's whole region, and the other keys are for the cell alone. */
function Keys({ read, cell, change }: Props) {
  const { puzzle } = read;
  const cells = regionAt(puzzle, cell);
  const entry = useRuleEntry(cell, ruleAt(puzzle, cell), cells.length);
  function press(key: Key, isTyped: boolean) {
    if (key === "erase" || key === "noRule")
      return change(withName(read, cell, key === "erase" ? NO_CELL : NO_RULE));
    const typed = entry.type(key);
    if (!typed) return;
    const most = cells.length * highestOf(puzzle);
    // A finger needs no second digit for a sum that has a key of its own.
    const staysOpen = (isTyped || most > limits.highestPip) && mayGoOn(typed, most);
    change({ ...read, puzzle: withRule(puzzle, cells, typed.text) }, staysOpen);
  }
  return <Keypad shown={entry.shown} eraseLabel={words.noCell} takes={() => true} press={press} />;
}

interface NumbersProps {
  label: string;
  puzzle: PipsPuzzle;
  chosen?: number;
  choose(number: number): void;
}

function Numbers({ label, puzzle, chosen, choose }: NumbersProps) {
  return (
    <fieldset class={styles.numbers} aria-label={label}>
      {range(highestOf(puzzle) + 1).map((number) => (
        <Button
          key={number}
          label={String(number)}
          pressed={number === chosen}
          run={() => choose(number)}
        />
      ))}
    </fieldset>
  );
}

/** Asks for the two numbers of a placed domino that the reader missed. */
function Laying({ read, cell, change, way }: Props & { way: number }) {
  const [pips, setPips] = useState<(number | undefined)[]>([undefined, undefined]);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.querySelector("button")?.focus(), []);
  function choose(half: number, number: number) {
    const next = pips.with(half, number);
    if (next.every((each) => each !== undefined))
      change(withLaid(read, [cell, stepped(cell, STEPS[way])], next));
    else setPips(next);
  }
  return (
    <div class={`stack ${styles.laying}`} ref={panel}>
      {[words.thisHalf, words.thatHalf(way)].map((label, half) => (
        <div key={half}>
          <p class="aside">{label}</p>
          <Numbers
            label={label}
            puzzle={read.puzzle}
            chosen={pips[half]}
            choose={(number) => choose(half, number)}
          />
        </div>
      ))}
    </div>
  );
}

function Placed({ read, cell, change, lay }: Props & { lay(way: number): void }) {
  const isFree = (at: Cell) => isOnBoard(read.puzzle, at) && !moveAt(read, at);
  const ways = isFree(cell) ? neighboursOf(cell).filter(({ at }) => isFree(at)) : [];
  if (moveAt(read, cell)) {
    return (
      <div class={`across ${styles.row}`}>
        <span class="aside">{words.pips}</span>
        <Numbers
          label={words.thisHalf}
          puzzle={read.puzzle}
          chosen={numbersOf(read.moves).get(cellKey(cell))}
          choose={(number) => change(withNumber(read, cell, number))}
        />
        <Button
          label={words.lift}
          icon="putBack"
          look="bare"
          run={() => change(lifted(read, cell))}
        />
      </div>
    );
  }
  return (
    ways.length > 0 && (
      <div class={`across ${styles.row}`}>
        <span class="aside">{words.lay}</span>
        {ways.map(({ way }) => (
          <Button
            key={way}
            label={words.layTo(way)}
            icon={ARROWS[way]}
            look="bare"
            once
            run={() => lay(way)}
          />
        ))}
      </div>
    )
  );
}

/** What a cell can be changed to: its region, its rule, and the domino on it. */
export function Choices({ position, cell, change }: CellProps<PipsPuzzle>) {
  const props = { read: asLaid(position), cell, change };
  const [way, lay] = useState<number | null>(null);
  if (way !== null) return <Laying {...props} way={way} />;
  return (
    <>
      <Regions {...props} />
      <Keys {...props} />
      <Placed {...props} lay={lay} />
    </>
  );
}
