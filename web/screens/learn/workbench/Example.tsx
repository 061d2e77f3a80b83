import { useMemo } from "preact/hooks";
import { ClashMarks, Marks, mark } from "../../../board/Marks";
import { cellsOf } from "../../../core/moves";
import { familyOf } from "../../../families";
import type { Fault, Position, SolutionsRequest, WorkedProgram } from "../../../generated/messages";
import { ProgramPicture } from "../../../panels/search/ProgramPicture";
import { queensAt } from "../../../panels/search/searches";
import { Picture } from "../../../parts/Picture";
import type { Solver } from "../../../solver/client";
import { useReply } from "../../../ui/hooks";
import styles from "./workbench.module.css";

function Proof({ position, refused }: { position: Position; refused?: Position }) {
  const clashes = familyOf(position.puzzle).rules.clashes(position.puzzle, position.moves);
  return (
    <Picture {...position}>
      {(layout) => (
        <>
          <ClashMarks layout={layout} clashes={clashes} />
          <Marks layout={layout} marks={mark("look", refused?.moves.flatMap(cellsOf) ?? [])} />
        </>
      )}
    </Picture>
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
      {columns && kind === "pruned" && (
        <LostSolution size={size} columns={columns} solver={solver} />
      )}
      {columns && kind === "wrong" && <Proof position={queensAt(size, columns)} />}
    </div>
  );
}
