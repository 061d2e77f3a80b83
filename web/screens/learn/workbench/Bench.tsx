import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { changeSettings } from "../../../panels/search/address";
import { Explorer } from "../../../panels/search/Explorer";
import { BATCH } from "../../../panels/search/playback";
import { stepInAddress } from "../../../panels/search/stepAddress";
import type { Solver } from "../../../solver/client";
import type { Store } from "../../../storage/store";
import { workbench as words } from "../../../text/workbench";
import { visit } from "../../../ui/back";
import { CodeEditor } from "./CodeEditor";
import { Draft } from "./draft";
import { Exercise } from "./exercise";
import { Feedback } from "./Feedback";
import { searchOf, type Task } from "./task";
import styles from "./workbench.module.css";

interface Props {
  task: Task;
  /** The game's, which never sees the student's code. */
  solver: Solver;
  store: Store;
  /** What sets the task, and says what it is. */
  children: ComponentChildren;
}

/** A student's code, the verdict on it and its search. */
export function Bench({ task, solver, store, children }: Props) {
  const { program, size, toBeat } = task;
  const name = program?.name ?? "lesson";
  const exercise = useMemo(() => new Exercise(), []);
  const draft = useMemo(() => new Draft(store, name, program?.code ?? words.starter), [name]);
  const feedback = useRef<HTMLDivElement>(null);
  const isAskedFor = useRef(false);
  const outcome = exercise.outcome.value;
  const isStale = outcome !== null && outcome.request.search.code !== draft.code.value;
  const mark = () =>
    exercise.run({ type: "mark", search: searchOf(task, draft.code.peek()), to_beat: toBeat });

  function run() {
    changeSettings({ step: undefined });
    isAskedFor.current = true;
    mark();
  }

  useLayoutEffect(() => exercise.follow(), []);
  useLayoutEffect(() => {
    isAskedFor.current = false;
    exercise.clear();
    // The address names a step of the search, so run the saved code to get there.
    if (stepInAddress() > 0) mark();
  }, [name, size, toBeat, visit.value]);
  useLayoutEffect(() => {
    if (isAskedFor.current && !isStale) feedback.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);

  return (
    <div
      class={program ? `stack ${styles.exercise} ${styles.forProgram}` : `stack ${styles.exercise}`}
      data-exercise
    >
      <div class={`stack ${styles.exerciseSide}`}>
        {children}
        <CodeEditor
          key={name}
          draft={draft}
          faultyLine={outcome?.kind === "error" && !isStale ? outcome.error.line : null}
          onEdit={() => exercise.warmUp()}
          run={run}
        />
        <div class={styles.feedback} role="status" ref={feedback}>
          <Feedback exercise={exercise} isStale={isStale} solver={solver} />
        </div>
      </div>
      {outcome?.kind === "marked" ? (
        <Explorer
          search={outcome.request.search}
          solver={exercise.solver}
          opening={BATCH}
          addressed
        />
      ) : (
        <p class={`panel ${styles.vacant}`}>
          {outcome?.kind === "running" ? words.running : words.vacant}
        </p>
      )}
    </div>
  );
}
