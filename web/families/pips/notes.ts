/** A note says that a cell holds one of some numbers, or that one domino covers a pair of cells. */
import { hasCell, inReadingOrder, sameCell } from "../../core/cells";
import type { Game } from "../../core/game";
import { type Note, openNotes, placeOf, squaresOf, withNotes } from "../../core/notes";
import type { Cell, PipsPuzzle } from "../../generated/messages";
import { highestOf, NO_CELL, nameAt } from "./regions";

export const isPair = (note: Note): boolean => note[0].length === 2;

export const numbersIn = (note: Note): number[] =>
  isPair(note) ? [] : note.map(([, , number]) => number).sort((a, b) => a - b);

/** Clockwise, from the right. */
export const around = ([row, column]: Cell): Cell[] => [
  [row, column + 1],
  [row + 1, column],
  [row, column - 1],
  [row - 1, column],
];

export function isNote(puzzle: PipsPuzzle, note: Note): boolean {
  const squares = squaresOf(note);
  if (squares.some((cell) => nameAt(puzzle, cell) === NO_CELL)) return false;
  if (note.every(({ length }) => length === 2))
    return note.length === 2 && hasCell(around(note[0]), note[1]);
  const highest = highestOf(puzzle);
  return squares.length === 1 && note.every(([, , number]) => number >= 0 && number <= highest);
}

/** What the player can do to the notes of one empty cell. */
export class CellNotes {
  constructor(
    private readonly game: Game,
    private readonly cell: Cell,
  ) {}

  /** The open ones. */
  get all(): Note[] {
    const { notes, placed } = this.game;
    return openNotes(notes.value, placed.value).filter((note) =>
      hasCell(squaresOf(note), this.cell),
    );
  }

  get numbers(): number[] {
    return this.all.flatMap(numbersIn);
  }

  get freeNeighbours(): Cell[] {
    const board = this.game.rules.cells(this.game.puzzle);
    return around(this.cell).filter((near) => hasCell(board, near) && !this.game.moveAt(near));
  }

  toggle(number: number): void {
    const { numbers, cell } = this;
    const wanted = numbers.includes(number)
      ? numbers.filter((other) => other !== number)
      : [...numbers, number].sort((a, b) => a - b);
    const note = wanted.map((one) => [...cell, one]);
    this.replace(
      this.all.filter((one) => !isPair(one)),
      note.length > 0 ? [note] : [],
    );
  }

  /** Pairs the cell with its next free neighbour, and after the last with none. */
  linkNext(): void {
    const pairs = this.all.filter(isPair);
    const { freeNeighbours: free, cell } = this;
    const partner = pairs.at(-1)?.find((other) => !sameCell(other, cell));
    const next = free.at(partner ? free.findIndex((near) => sameCell(near, partner)) + 1 : 0);
    this.replace(pairs, next ? [inReadingOrder([cell, next])] : []);
  }

  rubOut(): void {
    this.replace(this.all, []);
  }

  private replace(gone: Note[], added: Note[]): void {
    const places = gone.map(placeOf);
    const kept = this.game.notes.value.filter((note) => !places.includes(placeOf(note)));
    if (gone.length + added.length > 0) this.game.setNotes(withNotes(kept, added));
  }
}
