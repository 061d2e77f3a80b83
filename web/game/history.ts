/** A game's undo history, and the short form in which it is stored. */
import type { Cell, Move } from "../generated/messages";

/** All that undo brings back. Crosses are the player's notes, and no part of the position. */
export interface Sheet {
  moves: Move[];
  crosses: Cell[];
}

export interface History {
  sheets: Sheet[];
  /** The sheet on show. Those after it can be redone. */
  at: number;
}

/** The places in a list to drop, and then what to add at its end. */
export type Change<T> = [dropped: number[], added: T[]];

/** What leads from one sheet to the next. The first step starts from a blank one. */
export type Step = [moves: Change<Move>, crosses: Change<Cell>];

export const BLANK_SHEET: Sheet = { moves: [], crosses: [] };
export const MOST_STORED_STEPS = 2000;

function changeBetween<T>(before: T[], after: T[]): Change<T> {
  let kept = 0;
  const dropped: number[] = [];
  for (const [at, item] of before.entries()) {
    if (item === after[kept]) kept += 1;
    else dropped.push(at);
  }
  return [dropped, after.slice(kept)];
}

function changed<T>(before: T[], [dropped, added]: Change<T>): T[] {
  if (dropped.length + added.length === 0) return before;
  const gone = new Set(dropped);
  return [...before.filter((_, at) => !gone.has(at)), ...added];
}

// Every move stores the whole history again, so each step is worked out only once.
const knownSteps = new WeakMap<Sheet, { from: Sheet; step: Step }>();

function stepBetween(from: Sheet, to: Sheet): Step {
  const known = knownSteps.get(to);
  if (known?.from === from) return known.step;
  const step: Step = [changeBetween(from.moves, to.moves), changeBetween(from.crosses, to.crosses)];
  knownSteps.set(to, { from, step });
  return step;
}

/** Of a very long history, the steps around the sheet on show. */
export function packHistory({ sheets, at }: History): { steps: Step[]; at: number } {
  const first = Math.max(0, Math.min(at, sheets.length - MOST_STORED_STEPS));
  const kept = sheets.slice(first, first + MOST_STORED_STEPS);
  const steps = kept.map((sheet, index) => stepBetween(kept[index - 1] ?? BLANK_SHEET, sheet));
  return { steps, at: at - first };
}

export function unpackHistory({ steps, at }: { steps: Step[]; at: number }): History {
  let last = BLANK_SHEET;
  const sheets = steps.map(([moves, crosses]) => {
    last = { moves: changed(last.moves, moves), crosses: changed(last.crosses, crosses) };
    return last;
  });
  return { sheets, at };
}

/** The later history, which undo follows back into the earlier one from where the two parted. */
export function joinHistories(earlier: History, later: History): History {
  const played = earlier.sheets.slice(0, earlier.at + 1);
  const isSame = (a: Sheet, b?: Sheet) => JSON.stringify(a) === JSON.stringify(b);
  const parting = played.findIndex((sheet, index) => !isSame(sheet, later.sheets[index]));
  if (parting < 0) return later;
  const from = Math.min(parting, later.at);
  return { sheets: [...played, ...later.sheets.slice(from)], at: played.length + later.at - from };
}
