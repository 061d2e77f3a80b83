import { batch, computed, signal } from "@preact/signals";
import { hasCell, sameCell } from "../../../core/cells";
import type { Game } from "../../../core/game";
import { modulo } from "../../../core/lists";
import type { Cell, Move, PieceMove, TilesPuzzle } from "../../../generated/messages";
import { Hand } from "../../../table/hand";
import { piecesOf } from "../pieces";
import { allPlacements, pieceNamed } from "../rules";

/**
 * Turning a solid on a flat screen is hard, so the player never has to: they pin cells that
 * the piece must cover, and step through the ways that are left.
 */
export class SolidHand extends Hand {
  private readonly steps = signal(0);
  private readonly pinned = signal<Cell[]>([]);

  private readonly freePlaces = computed(() => {
    const name = this.held.value;
    const places = name === null ? [] : allPlacements(this.puzzle, pieceNamed(this.puzzle, name));
    const free = places.filter((move) => this.isFree(move));
    return free.sort((a, b) => Number(this.isHinted(b)) - Number(this.isHinted(a)));
  });

  // Redo or a hint may have filled what the pins needed.
  readonly pins = computed(() =>
    this.covering(this.pinned.value).length > 0 ? this.pinned.value : [],
  );
  readonly ways = computed(() => this.covering(this.pins.value));
  readonly wayIndex = computed(() => modulo(this.steps.value, this.ways.value.length || 1));
  readonly way = computed(() => this.ways.value.at(this.wayIndex.value) ?? null);

  private readonly puzzle: TilesPuzzle;
  /** The piece that a hint has put into the hand, and takes away with it. */
  private lent: string | null = null;

  constructor(game: Game<TilesPuzzle, PieceMove>) {
    super(game, piecesOf(game.puzzle));
    this.puzzle = game.puzzle;
  }

  override take(name: string | null): void {
    batch(() => {
      super.take(name);
      this.pin([]);
    });
  }

  /** The hint's piece comes into the hand, where another would be shown in its stead. */
  override showHint(move: Move | null): void {
    const name = move && this.pieces.nameOf(move);
    const own = this.held.value === this.lent ? null : this.held.value;
    if (name !== null || own !== this.held.value) this.take(name);
    this.lent = name === own ? null : name;
    this.hinted.value = move;
  }

  press(cell: Cell): void {
    const way = this.way.value;
    if (way && this.isHinted(way) && this.pins.value.length === 0 && hasCell(way.cells, cell)) {
      this.place();
      return;
    }
    const there = this.game.moveAt(cell);
    const pins = this.pins.value;
    if (there) this.pickUp(there);
    else if (this.held.value === null) this.game.refuse("empty_hand");
    else if (hasCell(pins, cell)) this.pin(pins.filter((pin) => !sameCell(pin, cell)));
    else if (this.covering([...pins, cell]).length > 0) this.pin([...pins, cell]);
    else if (this.covering([cell]).length > 0) this.pin([cell]);
    else this.game.refuse("no_room");
    if (this.pins.value.length === this.way.value?.cells.length) this.place();
  }

  turn(by = 1): void {
    this.steps.value += by;
  }

  place(): void {
    const way = this.way.value;
    if (!way) return;
    batch(() => {
      this.game.play({ add: [way] });
      this.pin([]);
      this.cursor.value = way.cells[0];
      this.letGoIfLast();
    });
  }

  private pin(cells: Cell[]): void {
    this.game.refusal.value = null;
    this.pinned.value = cells;
    this.steps.value = 0;
  }

  private covering(cells: Cell[]): PieceMove[] {
    return this.freePlaces.value.filter((move) => cells.every((cell) => hasCell(move.cells, cell)));
  }
}
