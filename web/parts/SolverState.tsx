import type { Solver } from "../solver/client";
import { text } from "../text";
import { Button } from "../ui/Button";

/** Why the solver can't answer yet, or null if it can. */
export function solverDelay({ state, fault }: Solver): string | null {
  return state.value === "ready" ? null : text.solver[state.value === "failed" ? fault : "loading"];
}

/** The download's progress, or the way back from a failure. */
export function SolverState({ solver }: { solver: Solver }) {
  switch (solver.state.value) {
    case "loading":
      return <progress aria-label={text.solver.loading} value={solver.progress.value} />;
    case "failed":
      if (solver.fault === "unstartable") return null;
      return <Button label={text.solver.retry} run={() => void solver.boot()} />;
    case "ready":
      return null;
  }
}
