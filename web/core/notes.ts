/** A note says that exactly one of its squares takes a move. */
import type { Cell } from "../generated/messages";
import { shapeKey } from "./cells";
import type { Game } from "./game";

/** A note is met while a move stands in it. It is still kept, and so returns if the move goes. */
export const openNotes = (game: Game): Cell[][] =>
  game.notes.value.filter((note) => !note.some((cell) => game.moveAt(cell)));

export function withoutNotes(notes: Cell[][], gone: Cell[][]): Cell[][] {
  const keys = gone.map(shapeKey);
  return notes.filter((note) => !keys.includes(shapeKey(note)));
}

/** Whether the note was made, or changed, in the trial that is on. */
export const isPencilled = (game: Game, note: Cell[]): boolean =>
  withoutNotes([note], game.inked.value.notes ?? []).length > 0;

/** Adds those that are new, as one step. */
export function addNotes(game: Game, notes: Cell[][]): void {
  const fresh = withoutNotes(notes, game.notes.value);
  if (fresh.length > 0) game.setNotes([...game.notes.value, ...fresh]);
}
