import { computed, signal } from "@preact/signals";
import { cellKey, cellSet } from "../core/cells";
import type { Game } from "../core/game";
import { cellsOf, moveKey } from "../core/moves";
import type { Cell, Move } from "../generated/messages";
import { type Pose, UPRIGHT } from "../grids/shapes";
import type { Pieces } from "./pieces";

/** What all puzzles with a tray share: the pieces left, and the one that the player holds. */
export abstract class Hand {
  protected readonly chosen = signal<string | null>(null);

  /** A piece being dragged off its place. The position changes only when it is dropped. */
  readonly lifted = signal<Move | null>(null);

  /** The cell last pressed or reached by keyboard. */
  readonly cursor = signal<Cell | null>(null);

  /** With an empty hand, the placed piece that turning and putting back act on. */
  readonly selected = computed(() => {
    const cell = this.game.solved.value ? null : this.cursor.value;
    return (this.held.value === null && cell && this.game.ownMoveAt(cell)) || null;
  });

  /** The move that a hint is showing. Its piece comes into the hand ready for it. */
  protected readonly hinted = signal<Move | null>(null);

  // Redo or a hint may have used up the chosen piece, or won the game without it.
  readonly held = computed(() => {
    const name = this.chosen.value;
    return name !== null && this.canTake(name) ? name : null;
  });

  private readonly resting = computed(() =>
    this.game.placed.value.filter((move) => move !== this.lifted.value),
  );
  private readonly covered = computed(() => cellSet(this.resting.value.flatMap(cellsOf)));

  constructor(
    protected readonly game: Game,
    readonly pieces: Pieces,
  ) {}

  abstract press(cell: Cell): void;

  /** On to the next way that the piece can lie. */
  abstract turn(): void;

  poseOf(_name: string): Pose {
    return UPRIGHT;
  }

  left(name: string): number {
    const used = this.resting.value.filter((move) => this.pieces.nameOf(move) === name).length;
    return (this.pieces.stock.get(name) ?? 0) - used;
  }

  canTake(name: string): boolean {
    return this.left(name) > 0 && !this.game.solved.value;
  }

  take(name: string | null): void {
    this.game.refusal.value = null;
    this.chosen.value = name;
  }

  showHint(move: Move | null): void {
    this.hinted.value = move;
    if (move && this.held.value === this.pieces.nameOf(move)) this.take(this.held.value);
  }

  putBack(): void {
    const selected = this.selected.value;
    if (selected) this.game.play({ remove: [selected] });
    else this.take(null);
  }

  takeNext(): void {
    const names = [...this.pieces.stock.keys()].filter((name) => this.canTake(name));
    const at = this.held.value === null ? -1 : names.indexOf(this.held.value);
    this.take(names[(at + 1) % names.length] ?? null);
  }

  protected pickUp(move: Move): void {
    if (this.game.given.includes(move)) {
      this.game.refuse("given");
      return;
    }
    this.game.play({ remove: [move] });
    this.take(this.pieces.nameOf(move));
  }

  /** Keeps hold of a piece that has more copies, so that a run of them is quick to lay. */
  protected letGoIfLast(): void {
    this.chosen.value = this.held.value;
  }

  protected isHinted(move: Move): boolean {
    return this.hinted.value !== null && moveKey(move) === moveKey(this.hinted.value);
  }

  protected isFree(move: Move): boolean {
    return cellsOf(move).every((cell) => !this.covered.value.has(cellKey(cell)));
  }
}
