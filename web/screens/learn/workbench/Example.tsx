import { useMemo } from "preact/hooks";
import { viewBox } from "../../../board/layout";
import { ClashMarks, MarkShape } from "../../../board/Marks";
import { Scene } from "../../../board/Scene";
import { cellsOf } from "../../../core/moves";
import { familyOf, layoutOf } from "../../../families";
import type { Fault, Position, SolutionsRequest, WorkedProgram } from "../../../generated/messages";
import { ProgramPicture } from "../../../panels/search/ProgramPicture";
import { queensAt } from "../../../panels/search/searches";
import type { Solver } from "../../../solver/client";
import { useReply } from "../../../ui/hooks";
import styles from "./workbench.module.css";

function Proof({ position, refused }: { position: Position; refused?: Position }) {
  const { art, rules } = familyOf(position.puzzle);
  const layout = layoutOf(position.puzzle);
  return (
    <svg class="drawing art" viewBox={viewBox(layout.box)} aria-hidden="true">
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

interface Props {
  fault: Fault;
  program?: WorkedProgram["name"];
  solver: Solver;
}

/** The board that proves a fault. */
export function Example({ fault: { kind, size, columns, picture }, program, solver }: Props) {
  return (
    <div class={styles.example}>
      {!columns && <ProgramPicture picture={picture} program={program} />}
      {columns && kind === "lost" && <LostSolution size={size} columns={columns} solver={solver} />}
      {columns && kind === "wrong" && <Proof position={queensAt(size, columns)} />}
    </div>
  );
}
