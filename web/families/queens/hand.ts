import { computed } from "@preact/signals";
import { cellKey, cellSet, hasCell, sameCell } from "../../core/cells";
import type { Game } from "../../core/game";
import { cellsOf, without } from "../../core/moves";
import type { Cell, QueenMove, QueensPuzzle } from "../../generated/messages";
import { attackedSquares } from "./rules";

/** Turns gestures on a queens board into moves and crosses. */
export class QueenHand {
  /** Crosses that follow from the queens. No history holds them, so each goes with its queen. */
  readonly implied = computed(() => {
    const { puzzle, placed } = this.game;
    return this.autoCross ? attackedSquares(puzzle, placed.value.flatMap(cellsOf)) : [];
  });

  /** The crosses that rest on the trial: those made in it, and those that only its queens imply. */
  readonly pencilled = computed(() => {
    const { puzzle, placed, crosses, pencilled, isTrying } = this.game;
    if (!isTrying.value) return [];
    const inked = without(placed.value, pencilled.value.moves).flatMap(cellsOf);
    const sure = cellSet([...crosses.value, ...attackedSquares(puzzle, inked)]);
    const implied = this.implied.value.filter((cell) => !sure.has(cellKey(cell)));
    return [...pencilled.value.crosses, ...implied];
  });

  constructor(
    private readonly game: Game<QueensPuzzle, QueenMove>,
    private readonly autoCross = false,
  ) {}

  /** Region puzzles are mostly ruling out, so there a press makes a cross before a queen. */
  press(cell: Cell): void {
    const isBlank = this.isFree(cell) && !this.isCrossed(cell) && !this.isImplied(cell);
    if (this.game.puzzle.regions && isBlank) {
      this.toggleCross(cell);
    } else {
      this.toggleQueen(cell);
    }
  }

  toggleQueen(cell: Cell): void {
    const own = this.game.ownMoveAt(cell);
    if (own) this.game.play({ remove: [own] });
    else if (this.isFree(cell)) this.game.play({ add: [{ cell }] });
    else this.game.refuse(this.game.moveAt(cell) ? "given" : "blocked");
  }

  toggleCross(cell: Cell): void {
    this.startStroke(cell)(cell);
  }

  /** Gives a pencil that crosses cells out or, if it starts on a cross, rubs crosses out. */
  startStroke(start: Cell): (cell: Cell) => void {
    const rubbing = this.isCrossed(start);
    let begun = false;
    return (cell) => {
      if (!this.isFree(cell) || this.isCrossed(cell) !== rubbing) return;
      if (!rubbing && this.isImplied(cell)) return;
      const others = this.game.crosses.value.filter((other) => !sameCell(other, cell));
      this.game.setCrosses(rubbing ? others : [...others, cell], begun);
      begun = true;
    };
  }

  /** Moves a queen, or takes it away if it is dropped off the board. */
  carry(from: Cell, to: Cell | null): void {
    if (to && !this.isFree(to)) return;
    this.game.play({ remove: [{ cell: from }], add: to ? [{ cell: to }] : [] });
  }

  isFree(cell: Cell): boolean {
    return !this.game.moveAt(cell) && !hasCell(this.game.puzzle.blocked, cell);
  }

  private isImplied(cell: Cell): boolean {
    return hasCell(this.implied.value, cell);
  }

  private isCrossed(cell: Cell): boolean {
    return hasCell(this.game.crosses.value, cell);
  }
}
