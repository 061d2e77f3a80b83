import type { Solver } from "../../solver/client";
import { text } from "../../text";
import { learn } from "../../text/learn";
import { Button } from "../../ui/Button";

/** What to show while the solver is not ready. */
export function SolverNews({ solver }: { solver: Solver }) {
  if (solver.state.value !== "failed") return <>{learn.solver.loading}</>;
  if (solver.fault === "unstartable") return <>{text.solver.unstartable}</>;
  return (
    <>
      {learn.solver.failed} <Button label={learn.solver.retry} run={() => void solver.boot()} />
    </>
  );
}
