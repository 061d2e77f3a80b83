import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { viewBox } from "../../board/layout";
import { ClashMarks, MarkShape } from "../../board/Marks";
import { Scene } from "../../board/Scene";
import { cellsOf } from "../../core/moves";
import { familyOf, layoutOf } from "../../families";
import type { Position, SolutionsRequest } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { learn } from "../../text/learn";
import { workbench as words } from "../../text/workbench";
import { useReply } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import type { Exercise } from "./exercise";
import { queensAt } from "./searches";

function Proof({ position, refused }: { position: Position; refused?: Position }) {
  const { art, rules } = familyOf(position.puzzle);
  const layout = layoutOf(position.puzzle);
  return (
    <svg class="drawing art proof" viewBox={viewBox(layout.box)} aria-hidden="true">
      <Scene art={art} {...position} layout={layout} />
      <ClashMarks layout={layout} clashes={rules.clashes(position.puzzle, position.moves)} />
      {refused && (
        <MarkShape layout={layout} mark={{ kind: "look", cells: refused.moves.flatMap(cellsOf) }} />
      )}
    </svg>
  );
}

/** A solution that begins with the queens that the test refused. */
function LostSolution({
  size,
  columns,
  solver,
}: {
  size: number;
  columns: number[];
  solver: Solver;
}) {
  const request = useMemo(
    (): SolutionsRequest => ({
      type: "solutions",
      position: queensAt(size, columns),
      start: 0,
      limit: 1,
    }),
    [size, columns],
  );
  const refused = request.position;
  const moves = useReply(solver, request)?.answer?.solutions[0] ?? refused.moves;
  return <Proof position={{ ...refused, moves }} refused={refused} />;
}

function Finding({
  tone,
  children,
}: {
  tone: "good" | "bad" | "plain";
  children: ComponentChildren;
}) {
  return <div class={`finding ${tone}`}>{children}</div>;
}

function Findings({ exercise, solver }: { exercise: Exercise; solver: Solver }) {
  const outcome = exercise.outcome.value;
  if (outcome.kind === "error") {
    return <Finding tone="bad">{words.error(outcome.error.message, outcome.error.line)}</Finding>;
  }
  if (outcome.kind === "running" && exercise.solver.state.value === "loading") {
    return <Finding tone="plain">{learn.solver.loading}</Finding>;
  }
  if (outcome.kind !== "marked") {
    const isCalm = outcome.kind === "idle" || outcome.kind === "running";
    return <Finding tone={isCalm ? "plain" : "bad"}>{words[outcome.kind]}</Finding>;
  }
  const { fault, nodes, solutions } = outcome.marking;
  const { size = 0, found = solutions, expected = solutions } = fault ?? {};
  const lost = fault?.kind === "lost" && fault.columns;
  const wrong = fault?.kind === "wrong" && fault.columns;
  return (
    <>
      {lost && (
        <Finding tone="bad">
          <LostSolution size={size} columns={lost} solver={solver} />
          {words.lost(lost, found, expected)}
        </Finding>
      )}
      {wrong && (
        <Finding tone="bad">
          <Proof position={queensAt(size, wrong)} />
          {words.wrong(wrong)}
        </Finding>
      )}
      {!lost && !wrong && (
        <Finding tone="good">
          <Icon name="check" />
          {words.right(found, nodes)}
        </Finding>
      )}
    </>
  );
}

/** What came of running the student's test, with a board to prove any fault. */
export function Feedback(props: { exercise: Exercise; solver: Solver }) {
  return (
    <div class="feedback" role="status">
      <Findings {...props} />
    </div>
  );
}
