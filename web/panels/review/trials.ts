/** A trial is no mistake, so a review sees only what was kept of it. */
import { hasCell } from "../../core/cells";
import type { Marked } from "../../core/history";
import { without } from "../../core/moves";
import type { Move } from "../../generated/messages";
import type { Visit } from "../../storage/visits";

/** One visit of a trial, with only those of its pencilled moves that stayed for good. */
function asKept({ trial, ...visit }: Visit, start: Marked, later: Marked[]): Visit {
  const end = later[later.length - 1];
  const staying = later.reduce<Move[]>(
    (moves, one) => without(moves, without(moves, one.moves)),
    without(visit.moves, start.moves),
  );
  if (staying.length === 0) return { ...visit, notes: undefined, ...start };
  const toCome = without(end.moves, [...start.moves, ...staying]);
  return {
    ...visit,
    moves: without(end.moves, toCome),
    crosses: visit.crosses.filter((cell) => hasCell(end.crosses, cell)),
  };
}

/** Each visit keeps its time. A trial that is still on counts as discarded. */
export function withoutTrials(visits: Visit[]): Visit[] {
  return visits.map((visit, at) => {
    const start = visit.trial;
    if (!start) return visit;
    const over = visits.findIndex((one, index) => index > at && !one.trial);
    const later = over < 0 ? [start] : visits.slice(at + 1, over + 1);
    return asKept(visit, start, later);
  });
}
