/** What the board shows for a frame. */
import { type Mark, mark } from "../board/Marks";
import { block, group, isBlock, ring, stripes, way } from "../board/shapes";
import { hasCell } from "../core/cells";
import { cellsOf } from "../core/moves";
import { type Note, openNotes, withNotes } from "../core/notes";
import { familyOf } from "../families";
import type {
  Cell,
  Deduction,
  Detail,
  Group,
  Move,
  Position,
  Subject,
} from "../generated/messages";
import { type Advice, liftMarks, NO_ADVICE } from "../table/advice";
import { besides } from "../table/notes";
import { text } from "../text";
import { type Frame, hasCases, isFailure } from "./frames";

const bounded = (sign: string, groups: Group[]) =>
  groups.map(({ cells, count }) => group(cells, sign + text.number(count)));

const lettered = (ways: Group[]) => ways.map(({ cells }, at) => way(cells, [at, ways.length]));

/** Parts that have room for so many. A block needs no number. */
const parts = (groups: Group[]) =>
  groups.flatMap((part) => (isBlock(part.cells) ? [block(part.cells)] : bounded("≤", [part])));

function groupMarks({ rule, groups }: Deduction): Mark[] {
  if (rule === "noted") return groups.map(({ cells }) => block(cells));
  if (rule === "blocks" || rule === "no_room") return parts(groups);
  if (rule === "every_way" || rule === "no_way" || rule === "starves") return lettered(groups);
  return bounded(rule === "squeeze" || rule === "too_few" ? "≤" : "≥", groups);
}

function detailGroupMarks({ kind, groups }: Detail): Mark[] {
  switch (kind) {
    case "ways":
      return lettered(groups);
    case "modest":
      return bounded("≤", groups);
    case "inside":
    case "spent":
      return bounded("", groups);
    default:
      return parts(groups);
  }
}

function detailMarks(deduction: Deduction, detail: Detail): Mark[] {
  const { kind, cells, limits } = detail;
  return [
    ...mark("within", deduction.within_cells),
    ...limits.flatMap((limit) => mark(kind === "filled" ? "look" : "within", limit.cells)),
    ...mark("look", cells),
    ...mark("trouble", kind === "room" ? cells : []),
    ...detailGroupMarks(detail),
  ];
}

/** Whether the picture tries a star on its one ring. */
const triesRing = ({ kind, groups }: Detail) =>
  kind === "case" || kind === "crowded" || (kind === "ways" && groups.length === 0);

/** The words name a lone square by its row and its column. */
const linesOf = (cells: Cell[]): Subject[] =>
  cells.length === 1
    ? (["row", "column"] as const).map((kind, axis) => ({ kind, name: String(cells[0][axis]) }))
    : [];

/** The squares that `stars` rule out, beyond those that `before` already did. */
function attackedBy({ puzzle }: Position, before: Cell[], stars: Cell[]): Cell[] {
  const attacked = (all: Cell[]) => familyOf(puzzle).squares?.attacked(puzzle, all) ?? [];
  const earlier = attacked(before);
  return attacked([...before, ...stars]).filter((cell) => !hasCell(earlier, cell));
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

/** The notes that a frame is the first to show. */
export function newNotes({ kind, deduction }: Frame): Note[] {
  const isTold = kind === "outcome" || (kind === "reason" && !hasCases(deduction));
  return (isTold && deduction.notes) || [];
}

/** `position` holds the moves that the board shows by itself. */
export function pictureOf(position: Position, frame: Frame): Advice {
  const { notes: looks, insights } = familyOf(position.puzzle);
  const { kind, deduction, noted } = frame;
  const advice = argumentOf(position, frame);
  const isArgued = kind === "reason" || kind === "premise";
  const tray = isArgued && insights?.[deduction.rule]?.tray?.(deduction, kind === "premise");
  if (!looks) return { ...advice, ...tray };
  const fresh = newNotes(frame);
  const known = withNotes(noted, (isArgued && deduction.seen) || []);
  const older = openNotes(besides(known, fresh), [...advice.trial, ...advice.moves]);
  const drawn = [
    ...older.map((note) => looks.mark(note)),
    ...fresh.map((note) => looks.mark(note, true)),
  ];
  return { ...advice, ...tray, notes: [...older, ...fresh], marks: [...advice.marks, ...drawn] };
}

function argumentOf(position: Position, frame: Frame): Advice {
  const { kind, deduction, detail, made, supposed, pencilled, reveals, refutes } = frame;
  const { subjects, within, cells, groups, place, rule_out } = deduction;
  const { puzzle, crosses = [] } = position;
  const placed = [...position.given, ...position.moves];
  const trial = [...made, ...supposed];
  // All through a what-if, every attacked square keeps its dot.
  const evidence = supposed.length > 0 ? familyOf(puzzle).rules.cells(puzzle) : [];
  const sketch = { ...NO_ADVICE, trial, ruledOut: pencilled, evidence };
  const own = familyOf(puzzle).insights?.[deduction.rule]?.marks(deduction);
  const rings = rule_out.map(ring);

  const lines = (cells: Cell[]) => (familyOf(puzzle).squares ? linesOf(cells) : []);

  const struckBy = (cells: Cell[], before: Move[]) =>
    stripes(
      attackedBy(position, [...placed, ...before].flatMap(cellsOf), cells).filter(
        (cell) => !hasCell([...crosses, ...pencilled], cell),
      ),
    );

  function withMoves(advice: Advice, moves: Move[], before = sketch.trial): Advice {
    return {
      ...advice,
      trial: [...before, ...moves],
      marks: [struckBy(moves.flatMap(cellsOf), before), ...advice.marks],
    };
  }

  function withOutcome(advice: Advice): Advice {
    if (place.length === 0) return { ...advice, ruledOut: [...pencilled, ...rule_out] };
    const marked = { ...advice, marks: [...advice.marks, ...liftMarks(deduction.fitting)] };
    if (sketch.trial.length > 0) return withMoves(marked, place);
    const named = [...advice.subjects, ...lines(place.flatMap(cellsOf))];
    return { ...marked, moves: place, subjects: named };
  }

  switch (kind) {
    case "look":
      // A step from one note has no subject.
      return {
        ...sketch,
        subjects,
        marks: mark("look", subjects.length > 0 ? cells : groups.flatMap((note) => note.cells)),
      };
    case "outcome":
      return withOutcome({ ...sketch, subjects: lines(rule_out), marks: rings });
    case "suppose": {
      const tried = supposed.slice(-1);
      const named = { ...sketch, subjects: lines(tried.flatMap(cellsOf)) };
      return withMoves(named, tried, trial.slice(0, -1));
    }
    case "place": {
      const [at = 0] = frame.among ?? [];
      const shown = deduction.ways?.slice(at, at + 1) ?? [];
      return { ...sketch, subjects: within, trial: [...trial, ...shown], marks: own ?? [] };
    }
    case "premise":
      return { ...sketch, subjects: within, marks: own ?? [] };
    case "reason": {
      const drawn = detail ? detailMarks(deduction, detail) : reasonMarks(deduction);
      const marks = own
        ? [...mark("look", isFailure(puzzle, deduction) ? [] : cells), ...own]
        : drawn;
      const struck = detail && triesRing(detail) ? [struckBy(rule_out, trial)] : [];
      const named = detail
        ? [...detail.subjects, ...detail.limits.map(({ subject }) => subject)]
        : subjects;
      const refuted = refutes.flatMap(({ move, isCase }) => (isCase ? [] : lines(cellsOf(move))));
      const shown = [...placed, ...trial, ...(reveals ? place : [])];
      const needs = own ? [] : (familyOf(puzzle).needs?.(deduction, puzzle, shown) ?? []);
      const advice = {
        ...sketch,
        subjects: [...named, ...within, ...refuted],
        marks: [...needs, ...struck, ...marks, ...rings],
        evidence: [...evidence, ...marks.flatMap((one) => one.cells)],
      };
      return reveals && !isFailure(puzzle, deduction) ? withOutcome(advice) : advice;
    }
  }
}
