/** The notes and the arguments of number dominoes. */
import type { Deduction, Rule } from "../../generated/messages";
import { capital } from "../formats";
import { counted, list, plural } from "./phrases";

export const pipsNames = {
  one_fit: "Only one fits",
  lone_pair: "No other partner",
  one_sum: "Only one sum",
  equal_count: "Enough halves",
  no_match: "Nothing across",
  few_fit: "Whichever fits",
  odd_split: "Odd cells out",
  few_sums: "Few sums",
  spoken_for: "Spoken for",
  sum_limits: "High or low",
  only_homes: "Nowhere else",
  taken: "Needed elsewhere",
  pip_total: "All the pips",
  suppose: "Try a domino",
  choice: "Your choice",
  no_fit: "Nothing fits",
  odd_part: "Odd part",
  out_of_reach: "Out of reach",
  few_halves: "Too few halves",
  few_homes: "Too many halves",
  wrong_total: "Wrong total",
} satisfies Partial<Record<Rule, string>>;

export type PipsRule = keyof typeof pipsNames;

export const pipsIdeas = {
  one_fit: "If only one domino fits a cell, or a domino has only one place, lay it.",
  lone_pair: "A cell with only one free neighbour shares its domino with that neighbour.",
  one_sum: "If the halves left make a region’s sum in only one way, you know its numbers.",
  equal_count: "An equal region needs a number that has enough halves left to fill it.",
  no_match: "If no domino fits across to a neighbour, the cell must pair with another one.",
  few_fit: "List the ways to fill a cell, or to lay a domino. What they all share is sure.",
  odd_split: "Dominoes cover cells in twos, so none may cut off an odd number of cells.",
  few_sums: "List the ways to make a region’s sum. A number that is in none stays out.",
  spoken_for: "If some cells need all the halves of a number, no other cell can have one.",
  sum_limits: "If the rest of a region can hold only so much, one cell must make up the sum.",
  only_homes: "Every half goes somewhere. If just enough cells can take a number, they all do.",
  taken: "If two cells can only take two dominoes, those go nowhere else. So too with one.",
  pip_total: "Add up the tray’s pips, and take away the sums. The other cells hold the rest.",
  suppose: "Try a domino, and follow what it forces. If something fails, it was wrong.",
};

/** A step, and what the board adds to it. */
export interface Facts extends Deduction {
  numbers: number[];
  sums: number[][];
  ringed: number;
  /** The domino that it is about, if it is not about cells. */
  piece: number[] | null;
  /** The moves that it leaves, and their dominoes. */
  left: number;
  dominoes: number[][];
  /** The dominoes that are needed elsewhere. */
  taken: number[][];
  /** The numbers that its cell is known to be among, if they are few. */
  holds: number[];
  /** The pips that each sum region and known cell still takes. */
  shares: number[];
  /** Set if the rest of the pips needs the lowest or highest halves left, or is beyond their `sum`. */
  extreme: { isLow: boolean; sum: number } | null;
  /** Whether linked cells border its cell, or what is cut off. */
  isBesideLink: boolean;
  /** The halves that each shaded region needs. */
  shaded: number[];
  /** The free cells beside its cell. */
  neighbours: number;
  /** Whether it is about a domino with both halves in an equal region. */
  needsDouble: boolean;
  /** Whether notes lie where it looks. */
  hasNotes: boolean;
  /** Its region's rule, with what is still missing of the sum, and its empty cells. */
  test: "equal" | "different" | "sum" | "less" | "more";
  target: number;
  empty: number;
}

const COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

const or = (items: unknown[]) =>
  new Intl.ListFormat("en", { type: "disjunction" }).format(items.map(String));
const domino = (pips: number[]) => pips.toSorted((a, b) => a - b).join("\u2060–\u2060");
const dominoes = (all: number[][]) => `the ${list(all.map(domino))}`;
const halves = (count: number, [number]: number[]) =>
  `${COUNTS[count] ?? count} ${number}${count > 1 ? "s" : ""}`;
const cells = (count: number, kind: string) =>
  `the ${plural(count, `${kind} cell`, `${count} ${kind} cells`)}`;
const outlined = ({ cells: all }: Facts) => cells(all.length, "outlined");
const sums = (step: Facts) => or(step.sums.map((sum) => sum.join("+")));
const byRules = ({ hasNotes, holds }: Facts) =>
  holds.length > 0
    ? `The outlined cell needs ${or(holds)}. Given its neighbours,`
    : `By the rules${hasNotes ? " and notes" : ""},`;
const besidesRinged = ({ ringed }: Facts) =>
  ringed > 0 ? ` (less ${plural(ringed, "the ringed cell’s", "the ringed cells’")})` : "";
const sharing = ({ shaded }: Facts) =>
  `However it is filled, ${plural(shaded.length, "the", "each")} shaded region needs ${new Set(shaded).size > 1 ? "as many as it shows" : (COUNTS[shaded[0]] ?? shaded[0])}.`;
const why = (step: Facts) => (step.shaded.length > 0 ? ` ${sharing(step)}` : "");
const byHalves = (step: Facts) =>
  `the ${step.hasNotes ? "notes and the " : ""}halves left${besidesRinged(step)}`;

function need({ test, target, empty }: Facts): string {
  const it = `The region’s ${plural(empty, "empty cell", `${empty} empty cells`)} must`;
  if (test === "equal") return `${it} all be equal to the rest.`;
  if (test === "different") return `${it} differ from each other, and from the rest.`;
  const bound = { sum: "", less: "less than ", more: "more than " }[test];
  return `${it} ${plural(empty, "hold", "add up to")} ${bound}${target}.`;
}

function fits(step: Facts): string {
  const { piece, left, dominoes: all } = step;
  if (piece)
    return `the ${domino(piece)} can lie in only ${plural(left, "one way", `${left} ways`)}.`;
  const ways = left === 1 ? ", and only in one way" : "";
  const where = step.holds.length > 0 && step.rule !== "taken" ? "there" : "the outlined cell";
  return `only ${dominoes(all)} ${plural(all.length, "fits", "fit")} ${where}${ways}.`;
}

const bySums = (step: Facts) => `${need(step)} With ${byHalves(step)}, only ${sums(step)} will do.`;

function total({ total, others, within, ringed, shares }: Facts): string {
  const takers = [within.length > 0 && "regions with a sum", ringed > 0 && "ringed cells"].filter(
    Boolean,
  );
  const sum = shares.length > 1 ? `${shares.join("+")} = ${others}` : others;
  const taken = takers.length > 0 ? ` The ${takers.join(" and ")} still need ${sum}.` : "";
  return `The tray has ${counted(total, "pip")} in all.${taken}`;
}

const linksTaken = (matters: boolean) => (matters ? "Linked cells count as taken. " : "");

const outermost = (step: Facts) =>
  `the ${plural(step.cells.length, "", `${step.cells.length} `)}${step.extreme?.isLow ? "lowest" : "highest"} ${plural(step.cells.length, "half", "halves")} left${besidesRinged(step)}`;
const byAll = ({ hasNotes }: Facts) =>
  `By the rules${hasNotes ? ", the notes" : ""} and the halves left`;

const says: Record<PipsRule, (step: Facts) => string> = {
  one_fit: (step) => `${byRules(step)} ${fits(step)}`,
  lone_pair: ({ neighbours }) =>
    `The outlined cell has only one free neighbour${neighbours > 1 ? " that isn’t linked to another cell" : ""}.`,
  one_sum: bySums,
  equal_count: (step) =>
    `The region needs ${step.needs} equal halves${step.needsDouble ? ", with a double on the link" : ""}. Only ${list(step.numbers.map(String))} ${plural(step.numbers.length, "has", "have")} so many left${besidesRinged(step)}${step.hasNotes ? `, and ${plural(step.numbers.length, "fits", "fit")}` : ""}.`,
  no_match: (step) =>
    `${byRules(step)} no domino left fits from ${step.holds.length > 0 ? "it" : "the outlined cell"} to ${plural(step.ringed, "the", "a")} ringed one.${step.needsDouble ? " Equal cells need a double." : ""}`,
  few_fit: (step) => `${byRules(step)} ${fits(step)}`,
  odd_split: ({ ringed, groups, isBesideLink }) =>
    `${linksTaken(isBesideLink)}A domino from the outlined cell to ${plural(ringed, "the", "a")} ring would cut off ${or([...new Set(groups.map(({ count }) => count))])} shaded ${groups.every(({ count }) => count === 1) ? "cell" : "cells"}. Dominoes can’t fill an odd number.`,
  few_sums: bySums,
  spoken_for: (step) =>
    `The tray has ${halves(step.total, step.numbers)}, and ${outlined(step)} ${plural(step.cells.length, "needs", "need")} ${step.total > 1 ? "them all" : "it"}.${why(step)} So no other cell holds ${step.numbers[0]}.`,
  sum_limits(step) {
    const [least, most] = step.numbers;
    const others = plural(step.empty - 1, "the other one holds", "the others hold");
    return `${need(step)} Leave out the outlined one: with ${byHalves(step)}, ${others} ${least === most ? least : `${least} to ${most}`}.`;
  },
  only_homes: (step) =>
    `The tray has ${halves(step.total, step.numbers)} to lay, and only ${outlined(step)} can take one.`,
  taken: (step) =>
    step.piece
      ? `With the ringed ${plural(step.within_cells.length, "cell", "cells")} taken, ${fits(step)}`
      : `Without ${dominoes(step.taken)}, ${fits(step)}`,
  pip_total(step) {
    const rest = `That leaves ${step.total - step.others} for ${outlined(step)}.`;
    if (step.cells.length === 1) return rest;
    if (step.extreme) return `${rest} That takes ${outermost(step)}: ${sums(step)}.`;
    return `${rest} ${byAll(step)}, only ${sums(step)} will do.`;
  },
  suppose: ({ piece, trials, left }) =>
    `There are ${trials.length + left} ways to ${piece ? `lay the ${domino(piece)}` : "fill the outlined cell"}. Let’s see which can’t work.`,
  choice: () => "Neither is wrong, so it’s up to you. We’ll take the first.",
  no_fit: ({ piece }) =>
    piece ? `Now the ${domino(piece)} has no place.` : "Now no domino fits the marked cell.",
  odd_part: ({ ringed, isBesideLink }) =>
    `${linksTaken(isBesideLink)}${capital(cells(ringed, "marked"))} ${plural(ringed, "is", "are")} cut off. Dominoes can’t fill an odd number.`,
  out_of_reach: (step) => `${need(step)} With ${byHalves(step)}, that can’t be done.`,
  few_halves: (step) =>
    `${capital(outlined(step))} ${plural(step.cells.length, "needs", "need")} ${halves(step.needs, step.numbers)}, but the tray has ${step.total > 0 ? `only ${COUNTS[step.total] ?? step.total}` : "none"}.${why(step)}`,
  few_homes: ({ total, numbers, ringed }) =>
    `The tray has ${halves(total, numbers)} to lay, but ${ringed > 0 ? `only ${cells(ringed, "ringed")}` : "no cell"} can take one.`,
  wrong_total(step) {
    const rest = step.total - step.others;
    if (rest < 0) return `${total(step)} That is too many.`;
    if (step.cells.length === 0) return `${total(step)} No cell is left for the other ${rest}.`;
    const cannot = `${cells(step.cells.length, "marked")} can’t hold the other ${rest}`;
    if (!step.extreme || step.extreme.sum === rest)
      return `${total(step)} ${byAll(step)}, ${cannot}.`;
    return `${total(step)} ${capital(cannot)}: ${outermost(step)} ${plural(step.cells.length, "is", "make")} ${step.extreme.sum}.`;
  },
};

export const pipsHints = {
  notes: {
    help: "With Notes on, press an empty cell and then the numbers that it may hold. Link says that one domino covers it and a neighbour.",
    typed: "Note a number",
    keypad: "Numbers to note",
    link: "Link to the next neighbour",
    pair: "one domino",
    oneOf: (numbers: number[]) => or(numbers),
    inCell: (numbers: string) => `noted ${numbers}`,
    linkedTo: (cell: string) => `linked to ${cell}`,
    advise: (count: number) => `Make the ${plural(count, "note", `${count} notes`)} shown.`,
  },
  look: (isRegion: boolean, count: number) =>
    `Look at ${isRegion ? "the outlined region" : cells(count, "outlined")}.`,
  lookAtDomino: (pips: number[]) => `Look at the ${domino(pips)} in the tray.`,
  put: (pips: number[]) => `Lay the ${domino(pips)} as shown.`,
  says,
  total,
  needed: ({ taken }: Facts) =>
    `Only ${dominoes(taken)} ${plural(taken.length, "fits the ringed cell. So it is", "fit the two ringed cells. So both are")} needed there.`,
  survivors: (count: number) => `That leaves ${counted(count, "way")}.`,
  choose: "Several solutions are left, so you have a choice. Look at the outlined cell.",
  choices: ["This domino leads to a solution.", "And this one leads to another."],
  /** `numbers` is set where all the cells keep the same. */
  claim(pairs: number, count: number, numbers: number[] | null, isOutlined: boolean): string {
    const linked = `one domino covers ${plural(pairs, "the newly linked cells", "each newly linked pair")}`;
    const held = numbers
      ? `${plural(count, "the", "each")} ${isOutlined ? "outlined" : "newly noted"} cell holds ${or(numbers)}`
      : "the cells hold what the new notes say";
    return `So ${[pairs > 0 && linked, count > 0 && held].filter(Boolean).join(", and ")}.`;
  },
  drawn: { outlined: "Outlined", dashed: "Dashed", ringed: "Ringed", shaded: "Shaded" },
};
