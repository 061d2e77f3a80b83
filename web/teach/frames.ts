/** Unfolds an argument into frames, each of which is one picture and what is said about it. */
import { hasCell } from "../core/cells";
import type { Cell, Deduction, Detail, Move, Rule } from "../generated/messages";

/** What the earlier frames have put on the board. */
interface Sketch {
  /** Moves that earlier steps have proved. */
  made: Move[];
  /** The moves of the open what-ifs, in order. */
  supposed: Move[];
  pencilled: Cell[];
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

const BLANK: Sketch = { made: [], supposed: [], pencilled: [] };
const FAILURES: Rule[] = ["no_room", "too_few", "too_many", "all_fail", "pocket", "no_partner"];
const WITH_PREMISE: Rule[] = ["corner", "covers", "partner"];
const WITH_CASES: Rule[] = ["others_fail", "all_fail", "cut_off", "outwards", ...WITH_PREMISE];
const MOST_TOGETHER = 3;

export const isFailure = ({ rule }: Deduction): boolean => FAILURES.includes(rule);

function after(sketch: Sketch, { place, rule_out }: Deduction): Sketch {
  const list = sketch.supposed.length > 0 ? "supposed" : "made";
  return {
    ...sketch,
    [list]: [...sketch[list], ...place],
    pencilled: [...sketch.pencilled, ...rule_out],
  };
}

type Setting = Pick<Frame, "technique" | "step" | "reveals">;

/** A premise about the very cell that is to be filled is the whole reason, and needs no frame. */
function premiseFrames(reason: Frame): Frame[] {
  const { rule, subjects, within, ways = [] } = reason.deduction;
  const isWhole = within[1]?.kind === subjects[0]?.kind && within[1]?.name === subjects[0]?.name;
  if (!WITH_PREMISE.includes(rule) || isWhole) return [];
  const places = ways.map(
    (_, at): Frame => ({ ...reason, kind: "place", among: [at, ways.length] }),
  );
  return [...places, { ...reason, kind: "premise" }];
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

function unfold(deduction: Deduction, sketch: Sketch, setting: Setting): Frame[] {
  const { rule, trials } = deduction;
  const reason: Frame = { ...setting, ...sketch, kind: "reason", deduction, refutes: [] };
  const hasCases = WITH_CASES.includes(rule) && trials.length > 0;
  // The move that is left is the last of the cases.
  const cases = trials.length + (hasCases ? deduction.place.length : 0);
  const tried = trials.flatMap(({ move, steps }, index) => {
    let inner = { ...sketch, supposed: [...sketch.supposed, move] };
    const among: Frame["among"] = trials.length > 1 ? [index, cases] : undefined;
    const frames: Frame[] = [{ ...reason, ...inner, kind: "suppose", among }];
    for (const step of steps) {
      frames.push(...unfold(step, inner, { ...setting, reveals: true }));
      inner = after(inner, step);
    }
    // A star needs a picture for the squares that it rules out. A piece or a tile does not.
    if (("piece" in move || "tile" in move) && steps.length > 0 && isFailure(steps[0]))
      frames.splice(0, 2, { ...frames[1], among, tries: true });
    frames[frames.length - 1].refutes.push({ move, isCase: hasCases });
    return frames;
  });
  if (!hasCases) return tried.length > 0 ? tried : [...premiseFrames(reason), ...inDetail(reason)];
  // The move that is left shows only once the others have failed.
  const survivor: Frame[] =
    setting.reveals && deduction.place.length > 0 ? [{ ...reason, kind: "outcome" }] : [];
  return [...premiseFrames(reason), { ...reason, reveals: false }, ...tried, ...survivor];
}

/** Each deduction builds on those before it. */
export function framesOf(deductions: Deduction[], reveals: boolean): Frame[] {
  let sketch = BLANK;
  return deductions.flatMap((deduction, step) => {
    const frames = unfold(deduction, sketch, { technique: deduction.rule, step, reveals });
    sketch = after(sketch, deduction);
    return frames;
  });
}

/** Joins neighbours that one sentence can tell: they have one form, and neither needs the other. */
export function together(deductions: Deduction[]): Deduction[] {
  const joined: Deduction[] = [];
  for (const next of deductions) {
    const last = joined.at(-1);
    const joins =
      last &&
      last.subjects.length < MOST_TOGETHER &&
      [last, next].every(({ rule, needs }) => rule === "starves" && needs === 1) &&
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
  const deduction = {
    ...first,
    place: deductions.flatMap(({ place }) => place),
    rule_out: deductions.flatMap(({ rule_out }) => rule_out),
  };
  return { ...BLANK, kind, deduction, technique: first.rule, step: 0, reveals: false, refutes: [] };
}
