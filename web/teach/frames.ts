/** Unfolds an argument into frames, each of which is one picture and what is said about it. */
import { hasCell } from "../core/cells";
import { type Note, withNotes } from "../core/notes";
import { outcomeOf } from "../core/outcome";
import { familyOf } from "../families";
import type { Cell, Deduction, Detail, Move, Puzzle, Rule } from "../generated/messages";

/** What the earlier frames have put on the board. */
interface Sketch {
  /** Moves that earlier steps have proved. */
  made: Move[];
  /** The moves of the open what-ifs, in order. */
  supposed: Move[];
  pencilled: Cell[];
  noted: Note[];
}

export interface Frame extends Sketch {
  /** `suppose` tries the last of `supposed`, and `outcome` tells what to do. A `place` shows one
   * of the deduction's `ways`, and a `premise` tells what its reason builds on. */
  kind: "look" | "place" | "premise" | "reason" | "suppose" | "outcome";
  deduction: Deduction;
  /** For a reason of several pictures: this one, unless it is the rule's own. */
  detail?: Detail;
  /** The outermost deduction that the frame belongs to, and its place among those. */
  technique: Rule;
  step: number;
  /** Whether a reason shows what follows from it too. */
  reveals: boolean;
  /** For `place`, and for the first frame of one of several cases. */
  among?: [index: number, count: number];
  /** Whether a reason's picture is also the first to show the last of `supposed`. */
  tries?: boolean;
  /** For a failure: the what-ifs that it ends, innermost first. */
  refutes: { move: Move; isCase: boolean }[];
}

const BLANK: Sketch = { made: [], supposed: [], pencilled: [], noted: [] };
const MOST_TOGETHER = 3;

type Kind = Pick<Puzzle, "kind">;

export const isFailure = (puzzle: Kind, { rule }: Deduction): boolean =>
  rule === "no_room" || rule === "all_fail" || !!familyOf(puzzle).failures?.includes(rule);

/** Its trials are the ways to settle its subject, and not a what-if that rules a move out. */
export const hasCases = ({ trials, rule_out }: Deduction): boolean =>
  trials.length > 0 && rule_out.length === 0;

function after(sketch: Sketch, { place, rule_out, notes = [] }: Deduction): Sketch {
  const list = sketch.supposed.length > 0 ? "supposed" : "made";
  return {
    ...sketch,
    [list]: [...sketch[list], ...place],
    pencilled: [...sketch.pencilled, ...rule_out],
    noted: withNotes(sketch.noted, notes),
  };
}

type Setting = Pick<Frame, "technique" | "step" | "reveals">;

/** A premise about the very cell that is to be filled is the whole reason, and needs no frame. */
function premiseFrames(puzzle: Kind, reason: Frame): Frame[] {
  const { rule, subjects, within, ways = [] } = reason.deduction;
  const isWhole = within[1]?.kind === subjects[0]?.kind && within[1]?.name === subjects[0]?.name;
  const { way, premise } = familyOf(puzzle).insights?.[rule] ?? {};
  if (isWhole && subjects.length > 0) return [];
  const places = (way ? ways : []).map(
    (_, at): Frame => ({ ...reason, kind: "place", among: [at, ways.length] }),
  );
  return premise ? [...places, { ...reason, kind: "premise" }] : places;
}

/** Each frame's deduction has only the outcome that its picture settles. */
function inDetail(reason: Frame): Frame[] {
  const { details = [], ...whole } = reason.deduction;
  if (details.length === 0) return [reason];
  let sketch: Sketch = reason;
  return details.map((detail) => {
    const { kind, groups, place, rule_out } = detail;
    const deduction = { ...whole, place, rule_out, ...(kind === "main" && { groups }) };
    const { made, supposed } = sketch;
    if (reason.reveals) sketch = after(sketch, deduction);
    const frame = { ...reason, made, supposed, deduction, refutes: [] };
    return kind === "main" ? frame : { ...frame, detail };
  });
}

function unfold(puzzle: Kind, deduction: Deduction, sketch: Sketch, setting: Setting): Frame[] {
  const { trials, place, notes = [], ways = [] } = deduction;
  const reason: Frame = { ...setting, ...sketch, kind: "reason", deduction, refutes: [] };
  const isCase = hasCases(deduction);
  // The moves that are left are the last of the cases.
  const cases = trials.length + (isCase ? place.length || ways.length : 0);
  const tried = trials.flatMap(({ move, steps }, index) => {
    let inner = { ...sketch, supposed: [...sketch.supposed, move] };
    const among: Frame["among"] = trials.length > 1 ? [index, cases] : undefined;
    const frames: Frame[] = [{ ...reason, ...inner, kind: "suppose", among }];
    for (const step of steps) {
      frames.push(...unfold(puzzle, step, inner, { ...setting, reveals: true }));
      inner = after(inner, step);
    }
    // A star needs a picture for the squares that it rules out. A piece or a tile does not.
    if (!familyOf(puzzle).squares && steps.length > 0 && isFailure(puzzle, steps[0]))
      frames.splice(0, 2, { ...frames[1], among, tries: true });
    frames[frames.length - 1].refutes.push({ move, isCase });
    return frames;
  });
  const premises = premiseFrames(puzzle, reason);
  if (!isCase) return tried.length > 0 ? tried : [...premises, ...inDetail(reason)];
  // What is left shows only once the others have failed. The next step may build on notes.
  const isTold = notes.length > 0 || (setting.reveals && place.length > 0);
  const survivor: Frame[] = isTold ? [{ ...reason, kind: "outcome", reveals: true }] : [];
  return [...premises, { ...reason, reveals: false }, ...tried, ...survivor];
}

/** Each deduction builds on those before it. */
export function framesOf(puzzle: Kind, deductions: Deduction[], reveals: boolean): Frame[] {
  let sketch = BLANK;
  return deductions.flatMap((deduction, step) => {
    const frames = unfold(puzzle, deduction, sketch, { technique: deduction.rule, step, reveals });
    sketch = after(sketch, deduction);
    return frames;
  });
}

/** Joins neighbours that one sentence can tell: they have one form, and neither needs the other. */
export function together(puzzle: Kind, deductions: Deduction[]): Deduction[] {
  const joined: Deduction[] = [];
  for (const next of deductions) {
    const last = joined.at(-1);
    const joins =
      last &&
      last.subjects.length < MOST_TOGETHER &&
      [last, next].every((step) => familyOf(puzzle).joins?.(step)) &&
      !last.rule_out.some((cell) => hasCell(next.cells, cell)) &&
      // One outline around subjects that cross would show neither.
      !last.cells.some((cell) => hasCell(next.cells, cell));
    if (!joins) joined.push(next);
    else
      joined[joined.length - 1] = {
        ...last,
        subjects: [...last.subjects, ...next.subjects],
        cells: [...last.cells, ...next.cells],
        rule_out: [...last.rule_out, ...next.rule_out],
      };
  }
  return joined;
}

/** Where to look for the first of these deductions, or what all of them lead to. */
export function summary(kind: "look" | "outcome", deductions: Deduction[]): Frame {
  const [first] = deductions;
  const deduction = { ...first, ...outcomeOf(deductions) };
  const { rule } = kind === "look" ? first : deductions[deductions.length - 1];
  return { ...BLANK, kind, deduction, technique: rule, step: 0, reveals: false, refutes: [] };
}
