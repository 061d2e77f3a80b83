/** Choosing among several readings of the same taps. */

import { cellKey, cellSet } from "../../core/cells";
import type { Cell, PieceMove, Position } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import type { Gap, Reading } from "./spelling";

export interface Rivals {
  /** The likeliest first. */
  readings: Reading[];
  /** The one on the board. */
  shown: Reading;
  /** Whether pauses or the solver have singled it out. If not, the player is asked. */
  isSettled: boolean;
  /** Neither the solver nor the player has had a say in it yet. */
  isFirstGuess?: boolean;
}

const endsOf = ({ moves }: Reading): Cell[] =>
  moves.slice(0, -1).map(({ cells }) => cells[cells.length - 1]);

/** Pauses settle it if one comes after each of the first reading's pieces, and none suits a rival. */
export function byPauses(readings: Reading[], gapAfter: (cell: Cell) => Gap): Rivals {
  const [shown] = readings;
  const own = cellSet(endsOf(shown));
  const isClear = readings
    .flatMap(endsOf)
    .every((cell) => own.has(cellKey(cell)) === (gapAfter(cell) === "pause"));
  return { readings, shown, isSettled: isClear, isFirstGuess: !isClear };
}

/** Dead ends come later, but overrule no pause: the player may well be stuck. */
function bySolver(readings: Reading[], dead: Set<Reading>): Rivals {
  const ranked = readings.toSorted(
    (a, b) => b.cues - a.cues || Number(dead.has(a)) - Number(dead.has(b)),
  );
  const [shown] = ranked;
  const isAlone = dead.size === readings.length - 1 && !dead.has(shown);
  return { readings: ranked, shown, isSettled: isAlone };
}

/** Asks which readings can be finished. Returns a function that cancels it. */
export function judged(
  solver: Pick<Solver, "ask">,
  readings: Reading[],
  positionWith: (moves: PieceMove[]) => Position,
  onJudged: (rivals: Rivals) => void,
): () => void {
  const dead = new Set<Reading>();
  let cancel = () => {};
  function ask([reading, ...others]: Reading[]) {
    if (!reading) return onJudged(bySolver(readings, dead));
    const position = positionWith(reading.moves);
    cancel = solver.ask({ type: "status", position }, ({ answer }) => {
      cancel();
      if (!answer || answer.verdict === "unknown") return;
      if (answer.verdict === "dead_end") dead.add(reading);
      ask(others);
    });
  }
  ask(readings);
  return () => cancel();
}
