/** Names the cells and regions in the coach's answers so that a person can find them. */

import { familyOf } from "../families";
import type { Puzzle, Reason, Subject } from "../generated/messages";
import { GRIDS } from "../grids";
import { text } from "../text";
import type { Labelled } from "../text/formats";

function cellLabelled(puzzle: Puzzle, subject: Subject): Labelled {
  if (subject.kind !== "cell") return subject;
  const { rules, words } = familyOf(puzzle);
  const [row, column] = subject.name.split(",").map(Number);
  const label = words.label?.(puzzle, [row, column]);
  if (label) return { ...subject, label: text.cellNames.printed(label) };
  if (!GRIDS[rules.grid(puzzle)].isSkewed) return subject;
  const cells = rules.cells(puzzle);
  const rowsAbove = new Set(cells.map(([at]) => at).filter((at) => at < row));
  const before = cells.filter((cell) => cell[0] === row && cell[1] < column);
  return { ...subject, label: text.cellNames.counted(rowsAbove.size + 1, before.length + 1) };
}

/** As in play, where a region goes by its colour, and so may a piece. */
export function labelled(puzzle: Puzzle, subject: Subject): Labelled {
  const label = familyOf(puzzle).words.subject?.(puzzle, subject);
  if (label) return { ...subject, label };
  if (subject.kind === "piece") {
    const { art } = familyOf(puzzle);
    const name = art.pieceName?.(puzzle, subject.name) ?? subject.name;
    return { ...subject, name, look: art.pieceLook?.(puzzle, subject.name) };
  }
  if (subject.kind !== "region") return cellLabelled(puzzle, subject);
  return { ...subject, look: familyOf(puzzle).squares?.region(puzzle, subject.name) };
}

/** By default a region goes by its letter, as in the editor. */
export function describeReason(
  puzzle: Puzzle,
  reason: Reason,
  label = (subject: Subject) => (subject.kind === "region" ? subject : labelled(puzzle, subject)),
): string {
  const subject = reason.subject && label(reason.subject);
  return familyOf(puzzle).words.reason?.(puzzle, reason) || text.reason({ ...reason, subject });
}
