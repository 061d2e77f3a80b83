import { batch, computed, signal } from "@preact/signals";
import { cellKey, hasCell, sameCell, withCell } from "../../core/cells";
import type { Game } from "../../core/game";
import { cellsOf, without } from "../../core/moves";
import type { Cell, PieceMove, Position, TilesPuzzle } from "../../generated/messages";
import { isSolid } from "../../grids/grid";
import type { Hand } from "../../table/hand";
import { gridOf } from "./rules";
import { Speller } from "./spelling";

// How many of the last painted pieces may still be read differently, as more cells are pressed.
const MOST_OPEN_PIECES = 4;

/** With an empty hand, the player paints free cells. Paint that spells a piece is placed at once. */
export class Painter {
  readonly cells = computed(() => this.game.paint.value);

  /** The pieces painted last, for as long as nothing else has changed the position. */
  private readonly run = signal<{
    moves: PieceMove[];
    position: Position;
    hasGrown: boolean;
  } | null>(null);
  /** The cells on which a gesture ended. Only there can a piece end. */
  private stops = new Set<string>();
  private readonly speller = computed(() => new Speller(this.game.puzzle));

  private readonly open = computed(() =>
    this.run.value?.position === this.game.position.value ? this.run.value.moves : [],
  );

  /** The piece painted last, if more paint could make it a larger one. */
  readonly growing = computed(() => {
    const last = this.open.value.at(-1);
    const others = this.game.placed.value.filter((move) => move !== last);
    return last && this.speller.value.canGrow(others, last.cells) ? last : null;
  });

  constructor(
    private readonly game: Game<TilesPuzzle, PieceMove>,
    private readonly hand: Hand,
  ) {}

  /** Whether a press here paints or rubs out. The cell that made a piece grow can be rubbed out. */
  takesPress(cell: Cell): boolean {
    const last = this.open.value.at(-1)?.cells.at(-1);
    const hasGrown = this.run.value?.hasGrown && this.cells.value.length === 0;
    return !this.game.moveAt(cell) || Boolean(hasGrown && last && sameCell(last, cell));
  }

  press(cell: Cell): void {
    const cells = this.allCells();
    this.read(withCell(cells, cell, !hasCell(cells, cell)));
  }

  /**
   * A stroke adds to the paint, or replaces paint that can't become a piece. On a flat board, a
   * stroke from a free cell begins a new piece. On a solid it may continue the last one.
   */
  startStroke(start: Cell): void {
    const { game } = this;
    if (game.refusal.value === "no_such_piece") this.clear();
    const isBeside = this.cells.value.length === 0 && !game.moveAt(start);
    if (isBeside && !isSolid(gridOf(game.puzzle))) this.run.value = null;
    this.strokeOver(start);
  }

  strokeOver(cell: Cell): void {
    if (this.game.moveAt(cell) || hasCell(this.cells.value, cell)) return;
    this.stops.delete(cellKey(cell));
    this.game.paint.value = [...this.cells.value, cell];
  }

  endStroke(): void {
    this.read(this.allCells());
  }

  private allCells(): Cell[] {
    return [...this.open.value.flatMap(cellsOf), ...this.cells.value];
  }

  private read(cells: Cell[]): void {
    const { game } = this;
    const [open, speller] = [this.open.value, this.speller.value];
    for (const last of cells.slice(-1)) this.stops.add(cellKey(last));
    const isStop = (cell: Cell) => this.stops.has(cellKey(cell));
    const { moves, rest } = speller.read(without(game.placed.value, open), cells, isStop);
    const [remove, add] = [without(open, moves), without(moves, open)];
    batch(() => {
      if (remove.length + add.length > 0) game.play({ remove, add });
      const placed = moves.flatMap(({ cells }) => game.moveAt(cells[0]) ?? []);
      this.run.value = {
        moves: placed.slice(-MOST_OPEN_PIECES),
        position: game.position.value,
        hasGrown: remove.length > 0,
      };
      game.paint.value = rest;
      this.hand.cursor.value = rest.length === 0 ? (cells.at(-1) ?? null) : null;
      if (rest.length === 0) game.refusal.value = this.growing.value ? "paint_on" : null;
      else
        game.refuse(
          speller.canGrow(game.placed.value, rest) || this.growing.value
            ? "paint_more"
            : "no_such_piece",
        );
    });
  }

  /** Rubs out the loose paint. The pieces already placed stay, and can grow no further. */
  clear(): void {
    batch(() => {
      if (this.cells.peek().length > 0 || this.growing.peek()) this.game.refusal.value = null;
      this.game.paint.value = [];
      this.run.value = null;
    });
  }
}
