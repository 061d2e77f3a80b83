/** A note stands for some moves, and says that exactly one of them is made. */
import type { Cell, Move } from "../generated/messages";
import { cellKey, hasCell, shapeKey } from "./cells";
import type { Game } from "./game";
import { cellsOf } from "./moves";

/** Each entry is a square, and then whatever its family adds, such as a number. */
export type Note = number[][];

export function squaresOf(note: Note): Cell[] {
  const squares = note.map((entry) => entry.slice(0, 2));
  return [...new Map(squares.map((cell) => [cellKey(cell), cell])).values()];
}

export const placeOf = (note: Note): string => shapeKey(squaresOf(note));

/** A note is met while a move stands in it. It is still kept, and so returns if the move goes. */
export function openNotes(notes: Note[], placed: Move[]): Note[] {
  const covered = placed.flatMap(cellsOf);
  return notes.filter((note) => !squaresOf(note).some((cell) => hasCell(covered, cell)));
}

export function withoutNotes(notes: Note[], gone: Note[]): Note[] {
  const keys = gone.map(shapeKey);
  return notes.filter((note) => !keys.includes(shapeKey(note)));
}

/** Each takes the place of an older note on the very same squares. */
export const withNotes = (notes: Note[], added: Note[]): Note[] =>
  added.reduce(
    (all, note) => [...all.filter((older) => placeOf(older) !== placeOf(note)), note],
    notes,
  );

/** Whether one of the notes says as much as `note`, or more. */
export const isNoted = (notes: Note[], note: Note): boolean =>
  notes.some((one) => placeOf(one) === placeOf(note) && one.every((at) => hasCell(note, at)));

/** Whether the note was made, or changed, in the trial that is on. */
export const isPencilled = (game: Game, note: Note): boolean =>
  withoutNotes([note], game.inked.value.notes ?? []).length > 0;

/** Adds those that are new, as one step. */
export function addNotes(game: Game, notes: Note[]): void {
  const fresh = notes.filter((note) => !isNoted(game.notes.value, note));
  if (fresh.length > 0) game.setNotes(withNotes(game.notes.value, fresh));
}
