import type { Solver } from "../solver/client";
import { text } from "../text";
import { Button } from "../ui/Button";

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
