import { type ComponentChildren, createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { focusBoard } from "../board/Board";
import { classes } from "../core/classes";
import { range } from "../core/lists";
import type { Move } from "../generated/messages";
import type { Point } from "../grids/points";
import { text } from "../text";
import type { ButtonProps } from "../ui/Button";
import { useSize } from "../ui/hooks";
import { KEYS, useShortcuts } from "../ui/shortcuts";
import type { Hand } from "./hand";
import type { Pieces } from "./pieces";
import type { TableProps } from "./table";
import styles from "./tray.module.css";

interface Props {
  hand: Hand;
  table: TableProps;
  /** Where the keyboard goes next, once it has taken a piece. */
  board: RefObject<SVGSVGElement | null>;
  onGrab(name: string, event: PointerEvent): void;
}

const MAX_SLOT_PIXELS = 150;

/** The pieces that the player has to place. A given one never comes to the tray. */
export const looseNames = ({ stock, nameOf }: Pieces, given: Move[]): string[] =>
  [...stock]
    .filter(([name, copies]) => given.filter((move) => nameOf(move) === name).length < copies)
    .map(([name]) => name);

/** The pieces that have a slot. The screen makes room for them. */
export const TrayNames = createContext<string[]>([]);

/** The grid with the largest square slots that shows every piece without scrolling. */
export function fitSlots(count: number, width: number, height: number) {
  const fits = range(count || 1).map((index) => {
    const columns = index + 1;
    const slot = Math.min(width / columns, height / Math.ceil(count / columns), MAX_SLOT_PIXELS);
    return { columns, slot: Math.floor(slot) };
  });
  return fits.reduce((a, b) => (a.slot >= b.slot ? a : b));
}

export function Tray({ hand, table: { advice, ask }, board, onGrab }: Props) {
  const { stock, subject, named, showsItsName, shownName, nameOf, draw } = hand.pieces;
  const describe = (name: string) => hand.pieces.describe(name, hand.poseOf(name));
  const room = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(room);
  const names = useContext(TrayNames);
  const { columns, slot } = fitSlots(names.length, width, height);
  const held = hand.held.value;
  const advised = advice.moves.at(0) ?? null;
  const hinted = advised
    ? [nameOf(advised)]
    : advice.subjects.filter(({ kind }) => kind === subject).map(({ name }) => name);

  const isOnTrial = (name: string) =>
    hand.left(name) > 0 &&
    !hinted.includes(name) &&
    advice.trial.filter((move) => nameOf(move) === name).length >= hand.left(name);

  function press(name: string, byKeyboard: boolean) {
    if (!hand.canTake(name)) return;
    // A hinted piece may be in hand already, and a turn would spoil it.
    if (name !== hand.held.value || (advised && hinted.includes(name))) hand.take(name);
    else if (!byKeyboard) hand.turn();
    if (byKeyboard) focusBoard(board.current);
  }

  function takeNext() {
    hand.takeNext();
    focusBoard(board.current);
  }

  useLayoutEffect(() => hand.showHint(advised), [hand, advised]);
  useShortcuts([{ shortcut: KEYS.takeNext, run: takeNext }]);

  return (
    <section class={styles.tray} aria-label={text.play.tray}>
      <div class={styles.slots} ref={room} style={{ "--columns": columns, "--slot": `${slot}px` }}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class={classes(
              styles.slot,
              hinted.includes(name) && styles.hinted,
              isOnTrial(name) && styles.onTrial,
            )}
            data-piece={name}
            disabled={!hand.canTake(name)}
            aria-pressed={name === held}
            onClick={(event) =>
              ask ? ask({ kind: subject, name }) : press(name, event.detail === 0)
            }
            onPointerDown={(event) => !ask && hand.canTake(name) && onGrab(name, event)}
          >
            {draw(name, hand.poseOf(name), undefined, hand.left(name) > 0 ? advice.counted : [])}
            <span class="spoken">
              {text.spoken.facts([describe(name), text.spoken.left(hand.left(name))])}
            </span>
            <span class={styles.slotLabel} aria-hidden="true">
              {(named || (!showsItsName && hinted.includes(name))) && (
                <span class="clipped">{shownName?.(name) ?? name}</span>
              )}
              {stock.get(name) !== 1 && (
                <span class={styles.slotCopies}>{text.play.copies(hand.left(name))}</span>
              )}
            </span>
          </button>
        ))}
      </div>
      <p class="spoken" role="status">
        {held !== null && text.spoken.holding(describe(held))}
      </p>
    </section>
  );
}

/** A button for what the hand does to the piece that it holds, or else to the selected one. */
export const handTool = (
  hand: Hand,
  name: "turn" | "flip" | "putBack",
  run: () => void,
): ButtonProps => ({
  label: text.tools[name],
  icon: name,
  shortcut: KEYS[name],
  disabled: hand.held.value === null && !hand.selected.value,
  need: name !== "putBack" ? "turn" : "putBack",
  run,
});

interface CarriedProps {
  at: Point;
  /** Leads from there to the piece's middle. */
  grip?: Point;
  children: ComponentChildren;
}

/** A dragged piece, at a point of the screen. */
export function Carried({ at: [x, y], grip: [right, down] = [0, 0], children }: CarriedProps) {
  const transform = `translate(${right}px, ${down}px)`;
  return (
    <div class={styles.carried} style={{ left: `${x}px`, top: `${y}px`, transform }}>
      {children}
    </div>
  );
}
