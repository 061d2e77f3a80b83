import type { CodeError, Marking, MarkRequest } from "../../../generated/messages";
import type { Solver } from "../../../solver/client";
import { text } from "../../../text";
import { learn } from "../../../text/learn";
import { workbench as words } from "../../../text/workbench";
import { Button } from "../../../ui/Button";
import { download } from "../../../ui/download";
import { Icon } from "../../../ui/Icon";
import { Example } from "./Example";
import type { Exercise, Outcome } from "./exercise";
import styles from "./workbench.module.css";

function errorInWords(error: CodeError, asked: number): string {
  const { problem, function: name, path, given, line, size } = error;
  const what = problem ? words.errors[problem](`${name}`, `${path}`, `${given}`) : error.message;
  const place = [line && words.line(line), size !== asked && `n = ${size}`].filter(Boolean);
  return place.length > 0 ? `${place.join(", ")}: ${what}` : what;
}

interface VerdictProps {
  marking: Marking;
  request: MarkRequest;
  solver: Solver;
}

function Verdict({ marking, request: { search, to_beat: toBeat }, solver }: VerdictProps) {
  const { fault, complete, checked, solutions } = marking;
  const program = search.kind === "program" ? search.program : undefined;
  if (fault) {
    const sentence = program
      ? words.programFault[fault.kind](words.atSize(fault.size), fault)
      : words.testFault[fault.kind === "wrong" ? "wrong" : "lost"](
          words.withQueens(fault.size),
          fault,
        );
    return (
      <div class={`across ${styles.finding} ${styles.bad}`}>
        <Example fault={fault} program={program} solver={solver} />
        <p>{sentence}</p>
      </div>
    );
  }
  if (!complete) return <p class={`across ${styles.finding}`}>{words.incomplete}</p>;
  if (program === "own")
    return <p class={`across ${styles.finding}`}>{words.own(solutions, checked)}</p>;
  if (toBeat && checked >= toBeat)
    return (
      <p class={`across ${styles.finding} ${styles.warn}`}>{words.notBeaten(checked, toBeat)}</p>
    );
  return (
    <p class={`across ${styles.finding} ${styles.good}`}>
      <Icon name="check" />
      {toBeat ? words.beaten(checked, toBeat) : words.right(search.size, solutions, checked)}
    </p>
  );
}

function HandIn({ marking, request: { search } }: Omit<VerdictProps, "solver">) {
  const name = `${search.kind === "program" ? search.program : "queens"}_${search.size}.py`;
  const save = () => download(name, new Blob([marking.hand_in], { type: "text/x-python" }));
  return <Button label={words.handIn} icon="file" run={save} />;
}

function Printed({ outcome }: { outcome: Exclude<Outcome, { kind: "running" }> }) {
  const { output } =
    "error" in outcome ? outcome.error : "marking" in outcome ? outcome.marking : outcome;
  if (!output) return null;
  return (
    // It may be long, so a screen reader is left to come to it.
    <figure class={styles.codeOutput} aria-live="off">
      <figcaption class="aside">{words.output}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <pre tabIndex={0}>{output}</pre>
    </figure>
  );
}

interface Props {
  exercise: Exercise;
  /** The code has changed since the run. */
  isStale: boolean;
  solver: Solver;
}

/** What came of running a student's code. */
export function Feedback({ exercise, isStale, solver }: Props) {
  const outcome = exercise.outcome.value;
  if (!outcome) return null;
  if (outcome.kind === "running") {
    const isLoading = exercise.solver.state.value !== "ready";
    return (
      <p class={`across ${styles.finding}`}>{isLoading ? learn.solver.loading : words.running}</p>
    );
  }
  const failures = { ...words.failures, unstartable: text.solver.unstartable };
  // A fault stays in sight while it is being mended. Praise goes at once.
  const isOutdone = isStale && outcome.kind === "marked" && !outcome.marking.fault;
  return (
    <>
      {isStale && <p class={`across ${styles.finding} ${styles.stale}`}>{words.stale}</p>}
      {outcome.kind === "marked" ? (
        !isOutdone && <Verdict {...outcome} solver={solver} />
      ) : (
        <p class={`across ${styles.finding} ${styles.bad}`}>
          {outcome.kind === "error"
            ? errorInWords(outcome.error, outcome.request.search.size)
            : failures[outcome.kind]}
        </p>
      )}
      <Printed outcome={outcome} />
      {outcome.kind === "marked" && !isStale && <HandIn {...outcome} />}
    </>
  );
}
