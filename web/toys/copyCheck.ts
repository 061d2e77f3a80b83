import { effect, signal } from "@preact/signals";
import type { Game } from "../core/game";
import { without } from "../core/moves";
import type { Move, Position } from "../generated/messages";
import type { Solver } from "../solver/client";

/** Finds out whether a locked start has no solution, and which piece is likeliest to blame. */
export class CopyCheck {
  private readonly found = signal<{ start: Move[]; suspects: Move[] } | null>(null);

  /** Null unless the start is wrong. They outlast the lock, until the player moves a piece. */
  suspects(game: Game): Move[] | null {
    const found = this.found.value;
    const start = game.locked.value.length > 0 ? game.given : game.placed.value;
    const isSame = found?.start.length === start.length && !without(start, found.start).length;
    return isSame ? found.suspects : null;
  }

  /** Follows the game until the returned function is called. */
  follow(game: Game, solver: Solver, onWrong: () => void): () => void {
    return effect(() =>
      game.locked.value.length > 0 ? this.check(game, solver, onWrong) : undefined,
    );
  }

  private check(game: Game, solver: Solver, onWrong: () => void): () => void {
    const { puzzle, given: start, printed, locked } = game;
    const position = { puzzle, given: start, moves: [] };
    let cancel = () => {};
    const ifHopeless = (asked: Position, then: () => void) => {
      cancel = solver.ask({ type: "status", position: asked }, ({ answer }) => {
        if (!answer || answer.verdict === "unknown") return;
        cancel();
        if (answer.verdict === "dead_end") then();
      });
    };
    const acquit = () => {
      this.found.value = null;
    };
    ifHopeless(position, () => {
      this.found.value = { start, suspects: [] };
      onWrong();
      cancel = solver.ask({ type: "hint", position }, ({ done, answer }) => {
        if (!done) return;
        const all = answer?.suspects ?? [];
        const suspects = without(all, without(all, locked.peek()));
        this.found.value = { start, suspects };
        // The copy is not to blame if the puzzle has no solution anyway.
        if (suspects.length === 0) ifHopeless({ ...position, given: printed }, acquit);
      });
    });
    return () => cancel();
  }
}
