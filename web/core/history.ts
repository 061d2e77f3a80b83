/** A game's undo history, and the short form in which it is stored. */
import type { Cell, Move } from "../generated/messages";

/** What the player has put on the board. Crosses and notes are no part of the position. */
export interface Marked<M = Move> {
  moves: M[];
  crosses: Cell[];
  /** Each stands for some moves, of which exactly one is made. */
  notes?: Cell[][];
}

/** All that undo brings back. */
export interface Snapshot<M = Move> extends Marked<M> {
  /** So many of the first moves are locked, and count as givens. */
  locked?: number;
  /** While a trial is on, the board that it began from. Whatever has come since is pencilled. */
  trial?: Marked<M>;
}

export interface History<M = Move> {
  snapshots: Snapshot<M>[];
  /** The snapshot on show. Those after it can be redone. */
  at: number;
}

/** The places in a list to drop, and then what to add at its end. */
export type Change<T> = [dropped: number[], added: T[]];

/** What else a step changes. */
export interface Extras {
  notes?: Change<Cell[]>;
  /** What leads from this step's board back to the trial's start. Null ends the trial. */
  trial?: Delta | null;
}

/** What leads from one snapshot to the next. The first starts from a blank one. */
export type Delta = [moves: Change<Move>, crosses: Change<Cell>, extras?: Extras];

export const NO_NOTES: Cell[][] = [];
export const BLANK_SNAPSHOT: Snapshot<never> = { moves: [], crosses: [] };
export const MOST_STORED_STEPS = 2000;

/** A step that locks n moves drops this place plus n. No list is so long. */
const LOCK_PLACE = 1_000_000;

/** Without its empty parts and in one order, so that a snapshot has one spelling. */
export function tidied<M>({ moves, crosses, notes, locked, trial }: Snapshot<M>): Snapshot<M> {
  return {
    moves,
    crosses,
    ...(notes?.length ? { notes } : {}),
    ...(locked ? { locked } : {}),
    ...(trial && { trial }),
  };
}

export const markedOf = <M>({ moves, crosses, notes }: Marked<M>): Marked<M> =>
  tidied({ moves, crosses, notes });

export const hasMarks = ({ moves, crosses, notes = [] }: Marked): boolean =>
  moves.length + crosses.length + notes.length > 0;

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

function deltaBetween(from: Snapshot, to: Snapshot): Delta {
  const moves = changeBetween(from.moves, to.moves);
  const crosses = changeBetween(from.crosses, to.crosses);
  if (from.locked !== to.locked) moves[0].push(LOCK_PLACE + (to.locked ?? 0));
  const extras: Extras = {};
  if (from.notes !== to.notes) extras.notes = changeBetween(from.notes ?? [], to.notes ?? []);
  if (from.trial !== to.trial)
    extras.trial = to.trial ? deltaBetween(markedOf(to), to.trial) : null;
  return Object.keys(extras).length > 0 ? [moves, crosses, extras] : [moves, crosses];
}

function applied(last: Snapshot, [moves, crosses, { notes, trial } = {}]: Delta): Snapshot {
  const lock = moves[0].find((place) => place >= LOCK_PLACE);
  const marked = {
    moves: changed(last.moves, moves),
    crosses: changed(last.crosses, crosses),
    notes: notes ? changed(last.notes ?? [], notes) : last.notes,
  };
  return tidied({
    ...marked,
    locked: lock ? lock - LOCK_PLACE : last.locked,
    trial: trial === null ? undefined : trial ? applied(marked, trial) : last.trial,
  });
}

// Every move stores the whole history again, so each delta is worked out only once.
const knownDeltas = new WeakMap<Snapshot, { from: Snapshot; delta: Delta }>();

function knownDelta(from: Snapshot, to: Snapshot): Delta {
  const known = knownDeltas.get(to);
  if (known?.from === from) return known.delta;
  const delta = deltaBetween(from, to);
  knownDeltas.set(to, { from, delta });
  return delta;
}

/** Of a very long history, the steps around the snapshot on show. */
export function packHistory({ snapshots, at }: History): { steps: Delta[]; at: number } {
  const first = Math.max(0, Math.min(at, snapshots.length - MOST_STORED_STEPS));
  const kept = snapshots.slice(first, first + MOST_STORED_STEPS);
  const steps = kept.map((snapshot, index) =>
    knownDelta(kept[index - 1] ?? BLANK_SNAPSHOT, snapshot),
  );
  return { steps, at: at - first };
}

export function unpackHistory({ steps, at }: { steps: Delta[]; at: number }): History {
  let last: Snapshot = BLANK_SNAPSHOT;
  const snapshots = steps.map((step) => {
    last = applied(last, step);
    return last;
  });
  return { snapshots, at };
}

/** The later history, which undo follows back into the earlier one from where the two parted. */
export function joinHistories(earlier: History, later: History): History {
  const played = earlier.snapshots.slice(0, earlier.at + 1);
  const isSame = (a: Snapshot, b?: Snapshot) => JSON.stringify(a) === JSON.stringify(b);
  const parting = played.findIndex((snapshot, index) => !isSame(snapshot, later.snapshots[index]));
  if (parting < 0) return later;
  const from = Math.min(parting, later.at);
  return {
    snapshots: [...played, ...later.snapshots.slice(from)],
    at: played.length + later.at - from,
  };
}
