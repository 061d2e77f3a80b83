/** Where a game stands in its tutorial. It is read off the board, so undo and reloads need no care. */
import { hasCell } from "../../core/cells";
import { cellsOf, moveKey } from "../../core/moves";
import { isNoted, openNotes } from "../../core/notes";
import { familyOf } from "../../families";
import type { Cell, Deduction, Move, Position, Tutorial } from "../../generated/messages";
import { turnedInPlace } from "../../play/turned";

export type Standing =
  | { kind: "step"; at: number; step: Deduction }
  /** The one wrong move is the right piece on the right spot. */
  | { kind: "turned"; move: Move; right: Move }
  | { kind: "astray"; moves: Move[] }
  /** Right moves, but the next reason doesn't allow for them. */
  | { kind: "ahead"; moves: Move[] }
  | { kind: "done" }
  /** The player has gone on from the last step. */
  | { kind: "alone" };

export function standing({ steps, solution }: Tutorial, position: Position): Standing {
  const { puzzle, given, moves, crosses = [], notes = [] } = position;
  const { squares, pieces } = familyOf(puzzle);
  const keyOf = pieces?.(puzzle).likeness?.ofMove ?? moveKey;
  function beyond(some: Move[], others: Move[]): Move[] {
    const keys = new Set(others.map(keyOf));
    return some.filter((move) => !keys.has(keyOf(move)));
  }
  const wrong = beyond(moves, solution);
  const right = [...given, ...beyond(moves, wrong)];
  const attacked = squares?.attacked(puzzle, right.flatMap(cellsOf)) ?? [];
  const isOut = (cell: Cell) => hasCell(crosses, cell) || hasCell(attacked, cell);
  const isDone = (step: Deduction) =>
    beyond(step.place, moves).length === 0 &&
    step.rule_out.every(isOut) &&
    openNotes(step.notes ?? [], right).every((note) => isNoted(notes, note));
  const at = steps.findIndex((step) => !isDone(step));
  const taught = steps.slice(0, at < 0 ? undefined : at + 1).flatMap(({ place }) => place);
  const extra = beyond(moves, taught);
  // Once its last step is done, the tutorial gives no more away.
  if (at < 0) return { kind: extra.length > 0 ? "alone" : "done" };
  const [move] = wrong;
  const isTurned = turnedInPlace(puzzle);
  const step = steps[at];
  // A large piece may overlap its place by chance, unless the tutorial has just asked for it.
  const isOver = (other: Move) =>
    beyond([other], step.place).length === 0 ||
    2 * cellsOf(move).filter((cell) => hasCell(cellsOf(other), cell)).length > cellsOf(move).length;
  const meant = wrong.length === 1 && solution.find((one) => isTurned(move, one) && isOver(one));
  if (meant) return { kind: "turned", move, right: meant };
  if (wrong.length > 0) return { kind: "astray", moves: wrong };
  // "Only one move is left" stays true whatever other right moves have been made.
  const holds = extra.length === 0 || (step.rule === "only" && step.needs === 1);
  return holds ? { kind: "step", at, step } : { kind: "ahead", moves: extra };
}
