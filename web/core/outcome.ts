/** What some steps of reasoning leave for the player to do. */
import { batch } from "@preact/signals";
import type { Cell, Deduction, Move } from "../generated/messages";
import { withCell } from "./cells";
import type { Game } from "./game";
import { without } from "./moves";
import { addNotes, type Note, openNotes, withNotes } from "./notes";

export interface Outcome {
  place: Move[];
  rule_out: Cell[];
  notes: Note[];
}

/** A note that a later step narrows, or covers with a move, is no part of it. */
export function outcomeOf(steps: Deduction[]): Outcome {
  const place = steps.flatMap((step) => step.place);
  const notes = steps.flatMap((step) => step.notes ?? []);
  return {
    place,
    rule_out: steps.flatMap((step) => step.rule_out),
    notes: openNotes(withNotes([], notes), place),
  };
}

/** It is one step to undo. */
export function carryOut(game: Game, { place, rule_out, notes }: Outcome): void {
  batch(() => {
    if (place.length > 0) {
      game.play({ add: without(place, game.moves.value) });
      if (notes.length > 0) game.setNotes(withNotes(game.notes.value, notes), true);
    } else if (notes.length > 0) addNotes(game, notes);
    else
      game.setCrosses(
        rule_out.reduce((all, cell) => withCell(all, cell, true), game.crosses.value),
      );
  });
}
