/** Puts a step of a search into one sentence. */

import { cellKey } from "../../core/cells";
import { familyOf } from "../../families";
import type { Cell, TextbookSearch, TraceChoice, TraceStep } from "../../generated/messages";
import { learn } from "../../text/learn";
import { cellNumbers, starsIn } from "./searches";
import type { TreeNode } from "./tree";

const { names, narration } = learn;
const UNITS = ["row", "column", "region"] as const;

interface Naming {
  choice(choice: TraceChoice): string;
  /** What a reason for pruning points at. */
  culprit(cell: Cell, step: TraceStep): string;
}

function namingOf(search: TextbookSearch): Naming {
  if (search.kind === "rising_rows") {
    return {
      choice: ({ label, cell }) => names.value(label, cell),
      culprit: ([row, column]) => names.earlierValue(search.matrix[row][column]),
    };
  }
  if (search.kind === "program") return { choice: ({ label }) => label, culprit: () => "" };
  if (search.kind === "student" || familyOf(search.position.puzzle).search?.byLines) {
    const byColumns = search.kind === "position" && search.by_columns;
    const piece = starsIn(search) ? "star" : "queen";
    return {
      choice: ({ cell }) => names.square(cell),
      culprit: (cell, step) =>
        names[step.prune_code === "dead_end" ? "line" : piece](cell, byColumns),
    };
  }
  const numbers = cellNumbers(search.position.puzzle, search.by_columns);
  const place = (cell: Cell) => names.cell(numbers.get(cellKey(cell)) ?? 0);
  return {
    choice: ({ label, cell, move }) =>
      move ? names.piece(label, place(cell)) : names.gap(place(cell)),
    culprit: place,
  };
}

/** Without a step, it tells of a node that was placed before those that are held. */
export function narrator(search: TextbookSearch) {
  const naming = namingOf(search);
  const stars = starsIn(search);
  return ({ choice, doomed }: TreeNode, step?: TraceStep): string => {
    if (!choice) return step ? narration.alreadySolved : narration.root;
    const what = naming.choice(choice);
    if (step?.prune_code) {
      const unit = UNITS.find((each) => each === step.prune_code);
      if (stars && unit) return narration.full(what, unit, stars);
      const [cell] = step.prune_cells ?? [];
      return narration.prune(what, step.prune_code, cell ? naming.culprit(cell, step) : "");
    }
    if (step?.kind === "solution")
      return doomed ? narration.wrong : narration.solution(step.solutions);
    if (step?.kind === "try" || step?.kind === "backtrack") return narration[step.kind](what);
    return doomed ? narration.doomed(what) : narration.place(what);
  };
}
