import { batch, computed, signal } from "@preact/signals";
import { hasCell, sameCell } from "../core/cells";
import type { Game } from "../core/game";
import { cellsOf, moveKey } from "../core/moves";
import type { Cell, Move, Position } from "../generated/messages";
import { centroid } from "../grids/grid";
import type { Point } from "../grids/points";
import { distance } from "../grids/points";
import type { Pose } from "../grids/shapes";
import { UPRIGHT } from "../grids/shapes";
import { Hand } from "./hand";
import type { FlatPieces } from "./pieces";

// In cells: how far a dragged piece reaches for a place, and how much further for a free one.
const SNAP_REACH = 1.1;
const FREE_PULL = 0.4;

function best(moves: Move[], cost: (move: Move) => number): Move | null {
  return moves.reduce<Move | null>((a, b) => (a && cost(a) <= cost(b) ? a : b), null);
}

/** Turns gestures into moves for flat pieces. Taps and drags both end in `drop`. */
export class FlatHand extends Hand {
  /** The cell that the mouse or the keyboard points at. */
  readonly aim = signal<Cell | null>(null);

  private readonly poses = signal(new Map<string, Pose>());
  private pickedUp: { position: Position; name: string } | null = null;
  /** Where a placed piece lay before a run of turns, so that it does not wander. */
  private turned: { position: Position; name: string; home: Cell[] } | null = null;

  private readonly places = computed(() => {
    const name = this.held.value;
    const places = name === null ? [] : this.pieces.placements(name, this.poseOf(name));
    const isGiven = (cell: Cell) => this.game.moveAt(cell) && !this.game.ownMoveAt(cell);
    return this.pieces.swap ? places.filter((move) => !cellsOf(move).some(isGiven)) : places;
  });

  constructor(
    game: Game,
    override readonly pieces: FlatPieces,
  ) {
    super(game, pieces);
  }

  override take(name: string | null): void {
    const hinted = this.hinted.value;
    super.take(name);
    if (hinted && this.pieces.nameOf(hinted) === name)
      this.setPose(name, this.pieces.poseOf(hinted));
  }

  override poseOf(name: string): Pose {
    return this.poses.value.get(name) ?? UPRIGHT;
  }

  /** Where a press on `cell` would put the held piece: on free cells if it can, and centred. */
  placeOver(cell: Cell): Move | null {
    if (!this.pieces.swap && this.game.moveAt(cell)) return null;
    const grip = (move: Move) => cellsOf(move).findIndex((other) => sameCell(other, cell));
    const covering = this.places.value.filter((move) => grip(move) >= 0);
    const cost = (move: Move) => grip(move) + (this.isFree(move) ? 0 : cellsOf(move).length);
    return covering.find((move) => this.isHinted(move)) ?? best(covering, cost);
  }

  /** Where the held piece would snap to if its middle were let go at `point`. */
  placeNear(point: Point): Move | null {
    const gap = (move: Move) => distance(centroid(this.pieces.grid, cellsOf(move)), point);
    const pull = (move: Move) => (!this.pieces.swap && this.isFree(move) ? FREE_PULL : 0);
    const near = this.places.value.filter((move) => gap(move) < SNAP_REACH);
    return best(near, (move) => gap(move) - pull(move));
  }

  press(cell: Cell): void {
    const place = this.placeOver(cell);
    const there = this.game.moveAt(cell);
    const held = this.held.value;
    if (place) this.drop(place);
    else if (there && held !== null && held !== this.pieces.nameOf(there))
      this.game.refuse("taken");
    else if (there) this.pickUp(there);
    else this.game.refuse(held === null ? "empty_hand" : "no_room");
    this.cursor.value = cell;
  }

  /** From the pointer to a dragged piece's middle, given what that was in the pose `from`. */
  gripNow(grip: Point, _from: Pose): Point {
    return grip;
  }

  lift(move: Move, _by?: Cell): void {
    batch(() => {
      this.lifted.value = move;
      this.take(this.pieces.nameOf(move));
      this.setPose(this.pieces.nameOf(move), this.pieces.poseOf(move));
    });
  }

  /** Puts the held piece on the board or, with no place, back in the tray. */
  drop(place: Move | null): void {
    const lifted = this.lifted.value;
    batch(() => {
      if (place) this.put(place, lifted);
      else if (lifted) this.game.play({ remove: [lifted] });
      this.lifted.value = null;
      this.cursor.value = place && cellsOf(place)[0];
      if (place && !lifted) this.letGoIfLast();
      else this.take(null);
    });
  }

  /** Empties the hand. A piece that was just picked up goes back to where it lay. */
  cancel(): void {
    const { position, name } = this.pickedUp ?? {};
    if (position === this.game.position.value && name === this.held.value) this.game.undo();
    this.lifted.value = null;
    this.take(null);
  }

  override putBack(): void {
    if (this.lifted.value) this.cancel();
    else super.putBack();
  }

  /** Turns the piece on a cell, or the one that has just turned away from it. */
  turnAt(cell: Cell): void {
    if (!hasCell(this.homeOf(this.selected.value) ?? [], cell)) this.cursor.value = cell;
    this.turn();
  }

  /** Turns clockwise as the player sees it, whichever side is up. */
  turn(): void {
    if (this.pieces.turns === "none") return;
    this.repose(({ turn, flipped }) => ({ turn: turn + (flipped ? -1 : 1), flipped }));
  }

  flip(): void {
    if (this.pieces.turns !== "flip") return;
    this.repose(({ turn, flipped }) => ({ turn, flipped: !flipped }));
  }

  protected override pickUp(move: Move): void {
    this.setPose(this.pieces.nameOf(move), this.pieces.poseOf(move));
    super.pickUp(move);
    if (!this.game.given.includes(move)) this.notePickUp(move);
  }

  /** The moves that give way to this one. Any others that it covers stay, and clash. */
  protected displacedBy(place: Move): Move[] {
    const there = this.pieces.swap && this.game.moveAt(cellsOf(place)[0]);
    return there ? [there] : [];
  }

  private notePickUp(move: Move): void {
    this.pickedUp = { position: this.game.position.value, name: this.pieces.nameOf(move) };
  }

  private put(place: Move, lifted: Move | null): void {
    if (this.game.placed.value.some((move) => moveKey(move) === moveKey(place))) return;
    const { swap } = this.pieces;
    const displaced = this.displacedBy(place).filter((move) => move !== lifted);
    const swapped = swap && lifted ? displaced.map((move) => swap(move, cellsOf(lifted)[0])) : [];
    this.game.play({
      remove: lifted ? [lifted, ...displaced] : displaced,
      add: [...swapped, place],
    });
  }

  private repose(change: (pose: Pose) => Pose): void {
    const name = this.held.value;
    const selected = this.selected.value;
    const cell = this.cursor.value;
    if (name !== null) this.setPose(name, change(this.poseOf(name)));
    else if (selected && cell) batch(() => this.reposeInPlace(selected, cell, change));
  }

  private homeOf(move: Move | null): Cell[] | undefined {
    const { position, name, home } = this.turned ?? {};
    const isSame =
      position === this.game.position.value && move && this.pieces.nameOf(move) === name;
    return isSame && home?.some((cell) => hasCell(cellsOf(move), cell)) ? home : undefined;
  }

  /** It goes to the nearest free place that shares a cell with its own, or else into the hand. */
  private reposeInPlace(move: Move, cell: Cell, change: (pose: Pose) => Pose): void {
    const { grid, nameOf } = this.pieces;
    const home = this.homeOf(move) ?? cellsOf(move);
    this.lift(move);
    this.repose(change);
    const near = this.places.value.filter(
      (other) => this.isFree(other) && cellsOf(other).some((part) => hasCell(home, part)),
    );
    const gap = (other: Move) => distance(centroid(grid, cellsOf(other)), centroid(grid, home));
    // Of two places equally near, the one under the cursor.
    const place = best(near, (other) => gap(other) + (hasCell(cellsOf(other), cell) ? 0 : 0.001));
    this.drop(place);
    this.turned = { position: this.game.position.value, name: nameOf(move), home };
    if (!place || hasCell(cellsOf(place), cell)) this.cursor.value = cell;
    if (place) return;
    this.chosen.value = nameOf(move);
    this.notePickUp(move);
    this.game.refuse("no_room_to_turn");
  }

  private setPose(name: string, pose: Pose): void {
    this.poses.value = new Map(this.poses.value).set(name, pose);
  }
}
