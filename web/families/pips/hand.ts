import { signal } from "@preact/signals";
import { hasCell, sameCell } from "../../core/cells";
import { modulo, range } from "../../core/lists";
import { cellsOf, moveKey } from "../../core/moves";
import type { Cell, DominoMove, Move, Position } from "../../generated/messages";
import type { Point } from "../../grids/points";
import type { Pose } from "../../grids/shapes";
import { FlatHand } from "../../table/flatHand";
import { laid } from "./dominoes";

/** Where a cell comes to lie, after so many quarter turns clockwise about another. */
function swung([row, column]: Cell, about: Cell, turns: number): Cell {
  const next = [about[0] + column - about[1], about[1] - row + about[0]];
  return turns > 0 ? swung(next, about, turns - 1) : [row, column];
}

/** A domino turns about the half that is held, and never lies on another. */
export class DominoHand extends FlatHand {
  /** Which half is held: the first in reading order, or the second. */
  private readonly half = signal(0);
  /** The ways through which a placed domino is being turned, and which of them it lies in. */
  private turning: { position: Position; cell: Cell; ways: Move[]; at: number } | null = null;

  override take(name: string | null): void {
    super.take(name);
    this.half.value = 0;
  }

  override lift(move: Move, by?: Cell): void {
    super.lift(move);
    if (by) this.hold(move, by);
  }

  override press(cell: Cell): void {
    const there = this.game.moveAt(cell);
    super.press(cell);
    if (there && !this.game.moveAt(cell)) this.hold(there, cell);
  }

  override drop(place: Move | null): void {
    const half = this.half.value;
    super.drop(place);
    if (place) this.cursor.value = cellsOf(place)[half];
  }

  /** With the held half on `cell`, or else the other. It turns if that alone makes it fit. */
  override placeOver(cell: Cell): Move | null {
    const name = this.held.value;
    if (name === null) return null;
    const { turn } = this.poseOf(name);
    const [straight, turned] = [turn, turn + 1].map((each) =>
      this.pieces
        .placements(name, { turn: each, flipped: false })
        .filter((move) => hasCell(cellsOf(move), cell) && this.isFree(move)),
    );
    const fits = straight.length > 0 ? straight : turned;
    const isHeldThere = (move: Move) => sameCell(cellsOf(move)[this.half.value], cell);
    return fits.find((move) => this.isHinted(move)) ?? fits.find(isHeldThere) ?? fits[0] ?? null;
  }

  override placeNear(point: Point): Move | null {
    const place = super.placeNear(point);
    const isGiven = (cell: Cell) => this.game.moveAt(cell) && !this.game.ownMoveAt(cell);
    return place && cellsOf(place).some(isGiven) ? null : place;
  }

  override gripNow(grip: Point, from: Pose): Point {
    const turns = modulo(this.poseOf(this.held.value ?? "").turn - from.turn, 4);
    return range(turns).reduce<Point>(([x, y]) => [-y, x], grip);
  }

  override turn(): void {
    const [name, move, cell] = [this.held.value, this.selected.value, this.cursor.value];
    if (move && cell) this.swing(move as DominoMove, cell);
    if (name === null) return;
    // The upper half goes to the right. With nothing to point at, a press lays the first half.
    const half = this.poseOf(name).turn % 2 ? 1 - this.half.value : this.half.value;
    this.half.value = this.aim.value || this.lifted.value ? half : 0;
    super.turn();
  }

  protected override displacedBy(place: Move): Move[] {
    return [...new Set(cellsOf(place).flatMap((cell) => this.game.ownMoveAt(cell) ?? []))];
  }

  private hold(move: Move, cell: Cell): void {
    this.half.value = Number(sameCell(cellsOf(move)[1], cell));
  }

  private swing(move: DominoMove, cell: Cell): void {
    const last = this.turning;
    const goesOn = last?.position === this.game.position.value && sameCell(last.cell, cell);
    const { ways, at } = goesOn ? last : { ways: this.waysAbout(move, cell), at: 0 };
    const next = (at + 1) % ways.length;
    if (next === at) return void this.game.refuse("no_other_way");
    this.game.play({ remove: [move], add: [ways[next]] });
    this.turning = { position: this.game.position.value, cell, ways, at: next };
  }

  /** Clockwise, from how it lies. With no room for the half turn, its ends change places. */
  private waysAbout(move: DominoMove, cell: Cell): Move[] {
    const board = this.game.rules.cells(this.game.puzzle);
    const hasRoom = (part: Cell) =>
      hasCell(board, part) && (this.game.moveAt(part) ?? move) === move;
    const ways = range(4).flatMap((turns) => {
      const cells = move.cells.map((part) => swung(part, cell, turns));
      if (cells.every(hasRoom)) return [laid(cells, move.pips)];
      return turns === 2 ? [laid(move.cells, move.pips.toReversed())] : [];
    });
    return [...new Map(ways.map((way) => [moveKey(way), way])).values()];
  }
}
