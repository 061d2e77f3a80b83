import { editLink } from "../../parts/links";
import { Problem } from "../../parts/Problem";
import { SolverState, solverDelay } from "../../parts/SolverState";
import type { Solver } from "../../solver/client";
import { sharing } from "../../text/sharing";
import styles from "./booklet.module.css";
import type { Press } from "./press";

const words = sharing.booklet;

interface Props {
  press: Press;
  solver: Solver;
  /** How many puzzles were asked for. */
  wanted: number;
}

function summary({ batch, uncoded }: Press, wanted: number): string {
  const { puzzles = [], leftOut = [] } = batch.value ?? {};
  if (puzzles.length === 0) return words.empty;
  const isShort = puzzles.length + leftOut.length < wanted;
  const made = isShort ? words.fewer(puzzles.length) : words.ready(puzzles.length);
  return uncoded.value > 0 ? `${made} ${words.uncoded(uncoded.value)}` : made;
}

function Progress({ press, solver, wanted }: Props) {
  if (solver.state.value !== "ready") return <SolverState solver={solver} />;
  return press.stage.value === "gathering" ? (
    <progress aria-label={words.gathering} value={press.gathered.value} max={wanted} />
  ) : (
    <progress aria-label={words.laying} value={press.laid.value} />
  );
}

/** How the work is going, and then what the booklet has and lacks. */
export function Outcome(props: Props) {
  const { press, solver, wanted } = props;
  const stage = press.stage.value;
  const isWorking = stage === "gathering" || stage === "laying";
  return (
    <div class={styles.outcome}>
      <div role="status">
        {isWorking && (
          <p>
            {solverDelay(solver) ?? words[stage]}
            {/* Spoken, each step would interrupt the last. */}
            {stage === "gathering" && (
              <small aria-hidden="true"> {words.progress(press.gathered.value, wanted)}</small>
            )}
          </p>
        )}
        {stage === "done" && <p>{summary(press, wanted)}</p>}
        {press.batch.value?.leftOut.map(({ id, title, cause }) => (
          <p key={id} class={styles.leftOut}>
            <a href={editLink(id)}>{title}</a>: {words.leftOut[cause]}
          </p>
        ))}
      </div>
      {isWorking && <Progress {...props} />}
      {stage === "failed" && <Problem>{words.failed}</Problem>}
    </div>
  );
}
