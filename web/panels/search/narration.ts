/** Puts a step of a search into one sentence. */

import { cellKey } from "../../core/cells";
import { familyOf } from "../../families";
import type {
  Cell,
  PruneCode,
  TextbookSearch,
  TraceChoice,
  TraceStep,
} from "../../generated/messages";
import { text } from "../../text";
import { learn } from "../../text/learn";
import { cellNumbers, isUnpruned, starsIn } from "./searches";
import { offenderOf, type TreeNode } from "./tree";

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
  if (search.kind === "program") {
    return { choice: ({ label }) => names.choice(label), culprit: () => "" };
  }
  if (search.kind === "student" || familyOf(search.position.puzzle).search?.byLines) {
    const byColumns = search.kind === "position" && search.by_columns;
    const piece = starsIn(search) ? "star" : "queen";
    return {
      choice: ({ cell }) => names.square(cell),
      culprit: (cell, step) =>
        names[step.prune_code === "dead_end" ? "line" : piece](cell, byColumns),
    };
  }
  const { puzzle } = search.position;
  const numbers = cellNumbers(puzzle, search.by_columns);
  const place = (cell: Cell) => names.cell(numbers.get(cellKey(cell)) ?? 0);
  return {
    choice({ label, cell, move }) {
      if (!move) return names.gap(place(cell));
      const name = familyOf(puzzle).search?.piece?.(puzzle, move);
      return names.piece(name ? `${name} (${label})` : label, place(cell));
    },
    culprit: place,
  };
}

/** What a label such as "2a" stands for, told of the first of these that has one. */
export function keyTo(search: TextbookSearch, choices: TraceChoice[]): string | undefined {
  if (search.kind !== "position") return;
  const { puzzle } = search.position;
  const { label = "", move } = choices.find((choice) => choice.move) ?? {};
  const [, number, letter] = /^(\d+)([a-z])$/.exec(label) ?? [];
  if (!move || !letter) return;
  const name = familyOf(puzzle).search?.piece?.(puzzle, move) ?? names.tile(number);
  return learn.tree.labelKey(label, name, letter.charCodeAt(0) - "a".charCodeAt(0) + 1);
}

export type Narrator = ReturnType<typeof narratorOf>;

export function narratorOf(search: TextbookSearch) {
  const naming = namingOf(search);
  const stars = starsIn(search);
  const isUntested = (step?: TraceStep) => isUnpruned(search) && (!step || step.untested);

  function objection(choice: TraceChoice, step: TraceStep, code: PruneCode): string {
    const what = naming.choice(choice);
    const unit = UNITS.find((each) => each === code);
    if (stars && unit) return narration.full(what, unit, stars);
    const [cell] = step.prune_cells ?? [];
    return narration.prune(what, code, cell ? naming.culprit(cell, step) : "");
  }

  /** Without a step, it tells of a node that was placed before those that are held. */
  function tell(node: TreeNode, step?: TraceStep): string {
    const { choice, doomed } = node;
    if (!choice) return narration[step ? "alreadySolved" : doomed ? "doomedRoot" : "root"];
    const what = naming.choice(choice);
    if (step?.prune_code) {
      const why = objection(offenderOf(node, step), step, step.prune_code);
      return isUnpruned(search) ? text.spoken.sentences([narration.testedLate, why]) : why;
    }
    if (step?.kind === "solution") {
      if (doomed) return narration.wrong;
      return narration[search.kind === "program" ? "goal" : "solution"](step.solutions);
    }
    if (step?.kind === "try" || step?.kind === "backtrack") return narration[step.kind](what);
    return narration[isUntested(step) ? "untested" : doomed ? "doomed" : "place"](what);
  }

  return {
    tell,
    name: ({ choice }: TreeNode) => (choice ? naming.choice(choice) : names.root),
    whyPassed: ({ step }: TreeNode) =>
      isUntested(step) ? "" : learn.quiz.passed["code" in search ? "code" : search.kind],
  };
}
