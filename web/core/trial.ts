/** What a history tells of its trials. */
import type { Cell, Move } from "../generated/messages";
import { cellKey, cellSet, hasCell } from "./cells";
import { BLANK_SNAPSHOT, type History, type Marked, type Snapshot } from "./history";
import { areSameMoves, cellsOf, without } from "./moves";

/** What is on the board, and was not when the trial began. */
export function pencilledIn<M extends Move>({ moves, crosses, trial }: Snapshot<M>): Marked<M> {
  if (!trial) return BLANK_SNAPSHOT;
  const inked = cellSet(trial.crosses);
  return {
    moves: without(moves, trial.moves),
    crosses: crosses.filter((cell) => !inked.has(cellKey(cell))),
  };
}

/** If the last step discarded a trial, the square of its first move, unless that is crossed out. */
export function discardedGuess({ snapshots, at }: History): Cell | undefined {
  const [before, now] = [snapshots[at - 1], snapshots[at]];
  if (!before?.trial || now.trial || !areSameMoves(before.trial.moves, now.moves)) return undefined;
  const cell = pencilledIn(before).moves.flatMap(cellsOf).at(0);
  return cell && !hasCell(now.crosses, cell) ? cell : undefined;
}
