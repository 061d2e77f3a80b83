import { useEffect, useState } from "preact/hooks";
import { unplayed } from "../../core/position";
import type { Level, Position } from "../../generated/messages";
import type { Solver } from "../../solver/client";

/** The level of the puzzle with its givens, once that is known. With several solutions it has none. */
export function useLevel(solver: Solver, position: Position): Level | undefined {
  const [graded, setGraded] = useState<{ position: Position; level: Level } | null>(null);
  useEffect(() => {
    const request = { type: "status" as const, position: unplayed(position), graded: true };
    const stop = solver.ask(request, ({ answer }) => {
      if (answer?.grade) setGraded({ position, level: answer.grade.level });
      else if (Number(answer?.tally?.distinct) > 1) stop();
    });
    return stop;
  }, [solver, position]);
  return graded?.position === position ? graded.level : undefined;
}
