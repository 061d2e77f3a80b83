import { computed, signal } from "@preact/signals";
import type { Cell, Move } from "../generated/messages";
import type { Game } from "./game";
import { cellKey, cellSet, cellsOf, pieceOf } from "./moves";

/** What all puzzles with a tray share: the pieces left, and the one that the player holds. */
export abstract class Hand {
  protected readonly chosen = signal<string | null>(null);

  /** A piece being dragged off its place. The position changes only when it is dropped. */
  readonly lifted = signal<Move | null>(null);

  // Redo or a hint may have used up the chosen piece.
  readonly held = computed(() => {
    const name = this.chosen.value;
    return name !== null && this.left(name) > 0 ? name : null;
  });

  private readonly resting = computed(() =>
    this.game.placed.value.filter((move) => move !== this.lifted.value),
  );
  private readonly covered = computed(() => cellSet(this.resting.value.flatMap(cellsOf)));

  constructor(
    protected readonly game: Game,
    /** The number of copies of each piece, in the tray's order. */
    readonly stock: Map<string, number>,
  ) {}

  abstract press(cell: Cell): void;

  left(name: string): number {
    const used = this.resting.value.filter((move) => pieceOf(move) === name).length;
    return (this.stock.get(name) ?? 0) - used;
  }

  take(name: string | null): void {
    this.game.refusal.value = null;
    this.chosen.value = name;
  }

  takeNext(): void {
    const names = [...this.stock.keys()].filter((name) => this.left(name) > 0);
    const at = this.held.value === null ? -1 : names.indexOf(this.held.value);
    this.take(names[(at + 1) % names.length] ?? null);
  }

  protected pickUp(move: Move): void {
    if (this.game.given.includes(move)) {
      this.game.refuse("given");
      return;
    }
    this.game.play({ remove: [move] });
    this.take(pieceOf(move));
  }

  /** Keeps hold of a piece that has more copies, so that a run of them is quick to lay. */
  protected letGoIfLast(): void {
    this.chosen.value = this.held.value;
  }

  protected isFree(move: Move): boolean {
    return cellsOf(move).every((cell) => !this.covered.value.has(cellKey(cell)));
  }
}
