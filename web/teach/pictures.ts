/** What the board shows for a frame. */
import { type Mark, mark } from "../board/Marks";
import { hasCell, rectangle } from "../core/cells";
import { cellsOf } from "../core/moves";
import { familyOf } from "../families";
import type { Cell, Deduction, Move, Position } from "../generated/messages";
import { type Advice, NO_ADVICE } from "../table/advice";
import { text } from "../text";
import { type Frame, isFailure } from "./frames";
import { group, ring, stripes, way } from "./shapes";

/** Two squares that meet at a corner would not look like one block, so the block is drawn whole. */
function asBlock(cells: Cell[]): Cell[] {
  const [a, b] = cells;
  if (cells.length !== 2 || a[0] === b[0] || a[1] === b[1]) return cells;
  const [top, left] = [0, 1].map((axis) => Math.min(a[axis], b[axis]));
  return rectangle(2, 2).map(([down, across]) => [top + down, left + across]);
}

function groupMarks({ rule, groups }: Deduction): Mark[] {
  return groups.map(({ cells, count }, at): Mark => {
    if (rule === "blocks" || rule === "no_room") return group(asBlock(cells));
    if (rule === "every_way" || rule === "no_way" || rule === "starves")
      return way(cells, [at, groups.length]);
    const bound = rule === "squeeze" || rule === "too_few" ? "≤" : "≥";
    return group(cells, bound + text.number(count));
  });
}

/** The squares that `moves` rule out, beyond those that `before` already did. */
function attackedBy({ puzzle }: Position, before: Move[], moves: Move[]): Cell[] {
  const attacked = (all: Move[]) =>
    familyOf(puzzle).squares?.attacked(puzzle, all.flatMap(cellsOf)) ?? [];
  const earlier = attacked(before);
  return attacked([...before, ...moves]).filter((cell) => !hasCell(earlier, cell));
}

function reasonMarks(deduction: Deduction): Mark[] {
  const { rule, cells, within_cells } = deduction;
  if (rule === "too_few" || rule === "too_many")
    return [...mark("trouble", within_cells), ...groupMarks(deduction)];
  return [
    ...mark("within", within_cells),
    ...mark("look", cells),
    ...mark("trouble", rule === "no_room" ? cells : []),
    ...groupMarks(deduction),
  ];
}

/** `position` holds the moves that the board shows by itself. */
export function pictureOf(position: Position, frame: Frame): Advice {
  const { kind, deduction, made, supposed, pencilled, reveals } = frame;
  const { subjects, within, cells, place, rule_out } = deduction;
  const { puzzle, crosses = [] } = position;
  const placed = [...position.given, ...position.moves];
  const trial = [...made, ...supposed];
  // All through a what-if, every attacked square keeps its dot.
  const evidence = supposed.length > 0 ? familyOf(puzzle).rules.cells(puzzle) : [];
  const sketch = { ...NO_ADVICE, trial, ruledOut: pencilled, evidence };
  const own = familyOf(puzzle).insights?.[deduction.rule]?.marks(deduction);
  const rings = rule_out.map(ring);

  function withMoves(advice: Advice, moves: Move[], before = sketch.trial): Advice {
    const hit = attackedBy(position, [...placed, ...before], moves).filter(
      (cell) => !hasCell([...crosses, ...pencilled], cell),
    );
    return {
      ...advice,
      trial: [...before, ...moves],
      marks: [stripes(hit), ...advice.marks],
    };
  }

  function withOutcome(advice: Advice): Advice {
    if (place.length === 0) return { ...advice, ruledOut: [...pencilled, ...rule_out] };
    return sketch.trial.length > 0 ? withMoves(advice, place) : { ...advice, moves: place };
  }

  switch (kind) {
    case "look":
      return { ...sketch, subjects, marks: mark("look", cells) };
    case "outcome":
      return withOutcome({ ...sketch, marks: rings });
    case "suppose":
      return withMoves(sketch, supposed.slice(-1), trial.slice(0, -1));
    case "place": {
      const [at = 0] = frame.among ?? [];
      const shown = deduction.ways?.slice(at, at + 1) ?? [];
      return { ...sketch, subjects: within, trial: [...trial, ...shown], marks: own ?? [] };
    }
    case "note":
      return { ...sketch, subjects: within, marks: own ?? [] };
    case "reason": {
      const marks = own
        ? [...mark("look", isFailure(deduction) ? [] : cells), ...own]
        : reasonMarks(deduction);
      const shown = [...placed, ...trial, ...(reveals ? place : [])];
      const needs = own ? [] : (familyOf(puzzle).needs?.(deduction, puzzle, shown) ?? []);
      const advice = {
        ...sketch,
        subjects: [...subjects, ...within],
        marks: [...needs, ...marks, ...rings],
        evidence: [...evidence, ...marks.flatMap((one) => one.cells)],
      };
      return reveals && !isFailure(deduction) ? withOutcome(advice) : advice;
    }
  }
}
