/** Turns gestures into notes, each of which says that one star is among its squares. */
import { computed, signal } from "@preact/signals";
import { hasCell } from "../../core/cells";
import type { Game } from "../../core/game";
import { addNotes, openNotes } from "../../core/notes";
import type { Cell } from "../../generated/messages";

const gaps = (a: Cell, b: Cell) => a.map((value, axis) => Math.abs(value - b[axis]));
const sharesSide = (a: Cell, b: Cell) => gaps(a, b).toSorted().join() === "0,1";
const sharesCorner = (a: Cell, b: Cell) => gaps(a, b).join() === "1,1";

export class NoteHand {
  readonly open = computed(() => openNotes(this.game.notes.value, this.game.placed.value));
  /** The squares of a sweep that is under way. */
  readonly swept = signal<Cell[]>([]);
  /** The note that presses are adding to. */
  private growing?: Cell[];

  constructor(
    private readonly game: Game,
    private readonly isFree: (cell: Cell) => boolean,
  ) {}

  /** Rubs out the newest note on the square. Else the square joins the note in hand, or begins one. */
  press(cell: Cell): void {
    if (!this.isFree(cell)) return;
    const open = this.open.value;
    const pressed = open.findLast((note) => hasCell(note, cell));
    const joined = open.find(
      (note) => note === this.growing && note.some((other) => sharesSide(other, cell)),
    );
    const others = this.game.notes.value.filter((note) => note !== (pressed ?? joined));
    this.growing = pressed ? undefined : [...(joined ?? []), cell];
    this.game.setNotes(this.growing ? [...others, this.growing] : others);
  }

  /** A note stays in one piece, so a slanting step takes in its whole 2×2 block. */
  sweep(cell: Cell): void {
    const swept = this.swept.value;
    if (hasCell(swept, cell) || !this.isFree(cell)) return;
    const joins = swept.length === 0 || swept.some((other) => sharesSide(other, cell));
    const corner = swept.findLast((other) => sharesCorner(other, cell));
    if (joins) this.swept.value = [...swept, cell];
    else if (corner) {
      const between = [
        [corner[0], cell[1]],
        [cell[0], corner[1]],
      ].filter(this.isFree);
      if (between.length > 0) this.swept.value = [...swept, ...between, cell];
    }
  }

  /** A sweep that never left its square was a press by an unsteady finger. */
  endSweep(): void {
    const swept = this.swept.value;
    if (swept.length === 1) this.press(swept[0]);
    else if (swept.length > 1) {
      this.growing = undefined;
      addNotes(this.game, [swept]);
    }
    this.swept.value = [];
  }

  /** The keys never press: one that met a queen has swept nothing. */
  endKeySweep(): void {
    if (this.swept.value.length > 1) this.endSweep();
    else this.swept.value = [];
  }

  /** The next press begins a new note. */
  letGo(): void {
    this.growing = undefined;
    this.swept.value = [];
  }
}
