import { batch, computed, signal } from "@preact/signals";
import type { Cell, Move, Position, Puzzle } from "../generated/messages";
import { hasCell } from "./cells";
import { BLANK_SNAPSHOT, type History, type Snapshot } from "./history";
import { cellsOf, without } from "./moves";
import type { Rules } from "./rules";
import { isSolved } from "./rules";

/** What to tell the player about their last gesture: mostly, why it made no move. */
export type Refusal =
  | "given"
  | "blocked"
  | "no_room"
  | "no_room_to_turn"
  | "taken"
  | "empty_hand"
  | "paint_more"
  | "paint_on"
  | "paint_likely"
  | "paint_which"
  | "no_such_piece"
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
  readonly canRestart = computed(() => this.moves.value.length + this.crosses.value.length > 0);
  readonly isBegun = computed(() => this.made.value.length + this.crosses.value.length > 0);
  readonly canLock = computed(() => this.moves.value.length > 0 && this.clashes.value.length === 0);
  readonly refusal = signal<Refusal | null>(null);

  /** A new object for every change of moves, so its identity is the position's revision. */
  readonly position = computed<Position>(() => ({
    puzzle: this.puzzle,
    given: this.given,
    moves: this.moves.value,
  }));

  /** Told when the player is about to change the moves. Another tab's play doesn't count. */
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

  /** Brings back an earlier position, as one more step. */
  goTo({ moves, crosses }: Snapshot<M>): void {
    this.record({ moves, crosses });
  }

  /** With `sameStroke`, joins the last step, so that one undo takes back a whole drag. */
  setCrosses(crosses: Cell[], sameStroke = false): void {
    this.record({ moves: this.moves.value, crosses }, sameStroke);
  }

  /** Makes all that is on the board the start, as one step. */
  lock(): void {
    const moves = this.made.value;
    if (this.canLock.value) this.push({ moves, crosses: this.crosses.value, locked: moves.length });
  }

  unlock(): void {
    this.push({ moves: this.made.value, crosses: this.crosses.value });
  }

  restart(): void {
    if (this.canRestart.value) this.record({ moves: [], crosses: [] });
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

  private record({ moves, crosses }: Snapshot<M>, replaceLast = false): void {
    const start = this.locked.value;
    const behind = start.length > 0 && { moves: [...start, ...moves], locked: start.length };
    this.push({ moves, crosses, ...behind }, replaceLast);
  }

  private push(snapshot: Snapshot<M>, replaceLast = false): void {
    const at = this.history.value.at + (replaceLast ? 0 : 1);
    this.step({ snapshots: [...this.history.value.snapshots.slice(0, at), snapshot], at });
  }

  private travel(steps: number): void {
    this.step({ ...this.history.value, at: this.history.value.at + steps });
  }

  private step(history: History<M>): void {
    const next = history.snapshots[history.at];
    if (next.moves !== this.made.value) this.beforeMove?.(next);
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
