import { batch, computed, signal } from "@preact/signals";
import type { Cell, Move, Position, Puzzle } from "../generated/messages";
import { hasCell } from "./cells";
import {
  BLANK_SNAPSHOT,
  type History,
  hasMarks,
  type Marked,
  markedOf,
  NO_NOTES,
  type Snapshot,
  tidied,
} from "./history";
import { cellsOf, without } from "./moves";
import type { Rules } from "./rules";
import { isSolved, isWon } from "./rules";
import { discardedGuess, pencilledIn } from "./trial";

/** What to tell the player about their last gesture: mostly, why it made no move. */
export type Refusal =
  | "given"
  | "blocked"
  | "no_room"
  | "no_room_to_turn"
  | "no_other_way"
  | "taken"
  | "empty_hand"
  | "paint_more"
  | "paint_on"
  | "paint_likely"
  | "paint_which"
  | "no_such_piece"
  | "noting"
  | "numbering"
  | "zoomed";

/** A puzzle being played, with its history. It knows no family. */
export class Game<P extends Puzzle = Puzzle, M extends Move = Move> {
  readonly history = signal<History<M>>({ snapshots: [BLANK_SNAPSHOT], at: 0 });
  private readonly snapshot = computed(() => this.history.value.snapshots[this.history.value.at]);

  /** Cells on the way to being a piece. Any step of the history wipes them. */
  readonly paint = signal<Cell[]>([]);

  private readonly made = computed(() => this.snapshot.value.moves);
  private readonly lockedCount = computed(() => this.snapshot.value.locked ?? 0);
  private lastLocked: M[] = [];

  /** Moves that the player has made part of the start. The same list for as long as that holds. */
  readonly locked = computed(() => {
    const locked = this.made.value.slice(0, this.lockedCount.value);
    const last = this.lastLocked;
    if (locked.length !== last.length || locked.some((move, at) => move !== last[at]))
      this.lastLocked = locked;
    return this.lastLocked;
  });
  private readonly start = computed(() => [...this.printed, ...this.locked.value]);

  readonly moves = computed(() =>
    this.lockedCount.value ? this.made.value.slice(this.lockedCount.value) : this.made.value,
  );
  readonly crosses = computed(() => this.snapshot.value.crosses);
  readonly notes = computed(() => this.snapshot.value.notes ?? NO_NOTES);

  readonly isTrying = computed(() => this.snapshot.value.trial !== undefined);
  /** The moves and crosses that the trial has added. */
  readonly pencilled = computed(() => pencilledIn(this.snapshot.value));
  /** The player's moves, crosses and notes as Discard would leave them. */
  readonly inked = computed<Marked<M>>(() => {
    const { trial } = this.snapshot.value;
    const moves = trial ? trial.moves.slice(this.lockedCount.value) : this.moves.value;
    return markedOf({ ...(trial ?? this.snapshot.value), moves });
  });
  /** Straight after Discard, the square of the trial's first move, if it can be crossed out. */
  readonly guess = computed(() =>
    this.rules.crossable ? discardedGuess(this.history.value) : undefined,
  );

  readonly placed = computed(() => [...this.given, ...this.moves.value]);
  readonly clashes = computed(() => this.rules.clashes(this.puzzle, this.placed.value));
  private readonly isSolution = computed(() =>
    isSolved(this.rules, this.puzzle, this.placed.value),
  );
  /** Nothing can go wrong and the solver has nothing to add, but the game is not over. */
  readonly isFreePlay = computed(
    () => this.isSolution.value && !!this.rules.goesOn?.(this.puzzle, this.placed.value),
  );
  readonly solved = computed(() => this.isSolution.value && !this.isFreePlay.value);
  readonly canUndo = computed(() => this.history.value.at > 0 || this.paint.value.length > 0);
  readonly canRedo = computed(
    () => this.history.value.at < this.history.value.snapshots.length - 1,
  );
  readonly canRestart = computed(
    () => this.isTrying.value || hasMarks({ ...this.snapshot.value, moves: this.moves.value }),
  );
  readonly isBegun = computed(() => {
    const snapshot = this.snapshot.value;
    return hasMarks(snapshot) || hasMarks(snapshot.trial ?? snapshot);
  });
  readonly canLock = computed(
    () => this.moves.value.length > 0 && this.clashes.value.length === 0 && !this.isTrying.value,
  );
  readonly refusal = signal<Refusal | null>(null);

  /** A new object for every change of moves, so its identity is the position's revision. */
  readonly position = computed<Position>(() => ({
    puzzle: this.puzzle,
    given: this.given,
    moves: this.moves.value,
  }));

  /** The position with its crosses and notes: a new object when any of them changes. */
  readonly marked = computed<Position>(() => ({
    ...this.position.value,
    crosses: this.crosses.value,
    notes: this.notes.value,
  }));

  /** Told when the player is about to change the moves, or to begin or end a trial. Another tab's play doesn't count. */
  beforeMove: ((next: Snapshot) => void) | null = null;

  constructor(
    readonly rules: Rules<P, M>,
    readonly puzzle: P,
    /** The puzzle's own givens. */
    readonly printed: M[],
  ) {}

  /** The puzzle's own, and then the locked ones. */
  get given(): M[] {
    return this.start.value;
  }

  /** The topmost move on a cell, given ones included. */
  moveAt(cell: Cell): M | undefined {
    return this.placed.value.findLast((move) => hasCell(cellsOf(move), cell));
  }

  /** The move on a cell, if the player may take it away. */
  ownMoveAt(cell: Cell): M | undefined {
    const move = this.moveAt(cell);
    return move && !this.given.includes(move) ? move : undefined;
  }

  /** Takes moves back and makes others, as one step of the history. */
  play({ remove = [], add = [] }: { remove?: Move[]; add?: M[] }): void {
    const covered = add.flatMap(cellsOf);
    this.record({
      moves: [...without(this.moves.value, remove), ...add],
      crosses: this.crosses.value.filter((cell) => !hasCell(covered, cell)),
    });
  }

  /** Replaces all that the player has done, as one step. With nothing to show, it does nothing. */
  setUp({ moves = [], crosses = [] }: Partial<Snapshot<M>>): void {
    if (moves.length + crosses.length > 0) this.record({ moves, crosses });
  }

  /** Changes the board, as one more step. A trial goes on, and the notes stay unless it names them. */
  goTo({ moves, crosses, notes = this.notes.value }: Marked<M>): void {
    this.record({ moves, crosses, notes });
  }

  /** Leaves all that is on the board, and any trial, for another board. It is one more step. */
  startFrom({ moves, crosses, notes }: Marked<M>): void {
    this.record({ moves, crosses, notes, trial: undefined });
  }

  /** With `sameStroke`, joins the last step, so that one undo takes back a whole drag. */
  setCrosses(crosses: Cell[], sameStroke = false): void {
    this.push({ crosses }, sameStroke);
  }

  setNotes(notes: Cell[][], sameStroke = false): void {
    this.push({ notes }, sameStroke);
  }

  beginTrial(): void {
    if (!this.isTrying.value && !this.solved.value)
      this.push({ trial: markedOf(this.snapshot.value) });
  }

  keepTrial(): void {
    if (this.isTrying.value) this.push({ trial: undefined });
  }

  discardTrial(): void {
    const { trial } = this.snapshot.value;
    if (trial) this.push({ ...trial, notes: trial.notes, trial: undefined });
  }

  /** Makes all that is on the board the start, as one step. */
  lock(): void {
    if (this.canLock.value) this.push({ locked: this.made.value.length });
  }

  unlock(): void {
    this.push({ locked: 0 });
  }

  restart(): void {
    if (this.canRestart.value) this.startFrom({ moves: [], crosses: [] });
  }

  undo(): void {
    if (this.canUndo.value) this.travel(this.paint.value.length > 0 ? 0 : -1);
  }

  redo(): void {
    if (this.canRedo.value) this.travel(1);
  }

  refuse(refusal: Refusal): void {
    this.refusal.value = refusal;
  }

  /** Its moves are those after the locked ones. A win keeps the trial that led to it. */
  private record(change: Snapshot<M>): void {
    const start = this.locked.value;
    const moves = start.length > 0 ? [...start, ...change.moves] : change.moves;
    const isKept =
      this.isTrying.value && isWon(this.rules, this.puzzle, [...this.printed, ...moves]);
    this.push({ ...change, moves, ...(isKept && { trial: undefined }) });
  }

  /** What the change does not name stays as it is. */
  private push(change: Partial<Snapshot<M>>, replaceLast = false): void {
    const snapshot = tidied({ ...this.snapshot.value, ...change });
    const at = this.history.value.at + (replaceLast ? 0 : 1);
    this.step({ snapshots: [...this.history.value.snapshots.slice(0, at), snapshot], at });
  }

  private travel(steps: number): void {
    this.step({ ...this.history.value, at: this.history.value.at + steps });
  }

  private step(history: History<M>): void {
    const next = history.snapshots[history.at];
    const { moves, trial } = this.snapshot.value;
    if (next.moves !== moves || !next.trial !== !trial) this.beforeMove?.(next);
    this.show(history);
  }

  show(history: History<M>): void {
    batch(() => {
      this.refusal.value = null;
      this.paint.value = [];
      this.history.value = history;
    });
  }
}
