/** Each technique's name and sentence. `Rule` in `py_solver/core/terms.py` explains the fields. */
import type { Deduction, Rule } from "../../generated/messages";
import { capital, isPiece, type Noun } from "../formats";
import { inDetail } from "./details";
import { type InsightRule, insightNames } from "./insights";
import { counted, plural, subject, subjects } from "./phrases";
import { type PipsRule, pipsNames } from "./pipsHints";

/** What is true of the cell that the player has asked about. */
export interface Square {
  given: boolean;
  occupied: boolean;
  attacked: boolean;
}

export type Sentences = Record<
  Exclude<Rule, InsightRule | PipsRule>,
  (deduction: Deduction, square: Square) => string
>;

const names: Record<Rule, string> = {
  ...insightNames,
  ...pipsNames,
  only: "Only choice",
  every_way: "In every way",
  no_way: "In no way",
  starves: "Too close",
  confined: "Locked in",
  blocks: "Blocks",
  noted: "From a note",
  squeeze: "Squeeze",
  spill: "Spill-over",
  chain: "What if",
  long_chain: "Long what-if",
  others_fail: "All others fail",
  most_solutions: "Search",
  known_solution: "Search",
  never: "Search",
  no_room: "No room",
  too_few: "Too few",
  too_many: "Too many",
  all_fail: "All fail",
};

const GUESS = "We estimate that it keeps many more.";
const NO_RULE = "No simple rule forces a move.";

const doing = ({ subjects: [about] }: Deduction) =>
  `${isPiece(about) ? "place" : "fill"} ${subject(about)}`;

const forPieces = {
  only: (step) => `There is only one way left to ${doing(step)}.`,
  others_fail: (step) =>
    `There are ${step.trials.length + 1} ways to ${doing(step)}. Let’s see which can’t work.`,
  all_fail: (step) =>
    `Now there ${plural(step.trials.length, "is", "are")} just ${counted(step.trials.length, "way")} to ${doing(step)}. We’ll see that none works.`,
  no_room({ subjects: [about], needs }) {
    if (!isPiece(about)) return `Now nothing fits ${subject(about)}.`;
    return `Now ${subject(about)} has no place${needs > 1 ? ` for all ${needs} copies` : ""}.`;
  },
  most_solutions({ subjects: [about], share: [kept, total] = ["1", "1"] }) {
    if (total === "1")
      return `${NO_RULE} We searched, and only one move for ${subject(about)} can win.`;
    // The total may count turned boards, which the chip does not.
    return `${NO_RULE} The best move for ${subject(about)} leads to ${counted(kept, "solution")}.`;
  },
  known_solution: ({ subjects: [about], estimated, fitting, notes }) =>
    notes
      ? `${NO_RULE} We searched, and the new note holds in every solution.`
      : fitting
        ? `We build from the bottom up. The move for ${subject(about)} comes from a solution we found.`
        : `${NO_RULE} The move for ${subject(about)} comes from a solution we found.${estimated ? ` ${GUESS}` : ""}`,
  never({ subjects: [about] }, { occupied, given }) {
    const it = subject(about);
    if (given) return `The move on ${it} is part of the puzzle.`;
    if (occupied) return `The move on ${it} can stay: this can still be finished.`;
    return `No solution from here ${isPiece(about) ? "places" : "covers"} ${it}.`;
  },
} satisfies Partial<Sentences>;

function onSquares(noun: Noun): Sentences {
  const some = (count: number) => counted(count, noun);
  const missing = (count: number) => `missing ${plural(count, noun, `${noun}s`)}`;
  const their = (count: number) => (count > 1 ? `${count} ${missing(count)}` : missing(count));
  const need = (all: Deduction["subjects"], count: number) =>
    `${capital(subjects(all))} still ${plural(all.length, "needs", "need")} ${some(count)}`;
  const ringed = ({ rule_out }: Deduction) =>
    `${plural(rule_out.length, "the", "any")} ringed square`;
  const same = ({ place }: Deduction) =>
    `the same ${plural(place.length, "square", `${place.length} squares`)}`;
  const fitting = ({ subjects: all, needs }: Deduction) =>
    `to fit the ${their(needs)} into ${subjects(all)}`;
  const drawn = ({ groups }: Deduction) => (groups.length > 0 ? " Each letter marks one way." : "");
  const atMost = (count: number) => (count > 0 ? `at most ${count}` : "none");
  return {
    only({ subjects: [about], needs }) {
      if (about.kind === "cell") return `A ${noun} must go on ${subject(about)}.`;
      const left = plural(needs, "one square", `${needs} squares`);
      return `${capital(subject(about))} has only ${left} left for its ${their(needs)}.`;
    },
    every_way: (step) => `Every way ${fitting(step)} uses ${same(step)}.${drawn(step)}`,
    no_way: (step) => `No way ${fitting(step)} uses ${ringed(step)}.${drawn(step)}`,
    starves(step) {
      if (step.groups.length > 0)
        return `Each letter marks one way ${fitting(step)}. A ${noun} on ${ringed(step)} would leave no way.`;
      const who = step.subjects.map(subject).join(" or ");
      const lack = step.needs > 1 ? `no room for its ${their(step.needs)}` : "no safe square";
      return `A ${noun} on ${ringed(step)} would leave ${who} ${lack}.`;
    },
    confined({ subjects: inner, within, needs, rule_out }) {
      const { kind } = within[0];
      const outer = plural(
        within.length,
        `That ${kind} needs no more, so its`,
        `Those ${kind}s need no more, so their`,
      );
      return `The ${their(needs)} of ${subjects(inner)} must stand in ${subjects(within)}. ${outer} ringed ${plural(rule_out.length, "square stays", "squares stay")} empty.`;
    },
    blocks(step) {
      const each = `${need(step.subjects, step.needs)}. A shaded block has room for only one, so each block gets one.`;
      if (step.place.length > 0)
        return `${each} A block of just one square has its ${noun} right there.`;
      return step.rule_out.length > 0
        ? `${each} A ${noun} on ${ringed(step)} would crowd one of them out.`
        : each;
    },
    noted(step) {
      const { subjects: all, needs, place } = step;
      if (place.length > 0) return `Your note has only one square left for its ${noun}.`;
      if (all.length === 0)
        return `Your note needs a ${noun}. A ${noun} on ${ringed(step)} would leave it no safe square.`;
      return `${need(all, needs)}, and your ${plural(needs, "note puts it", `${needs} notes put them`)} in the shaded squares. That leaves none for ${ringed(step)}.`;
    },
    squeeze: (step) =>
      `${need(step.within, step.total)}. Other regions can put ${atMost(step.others)} there, so ${subjects(step.subjects)} must put at least ${step.needs} there.`,
    spill(step) {
      const others =
        step.others > 0
          ? `. Other regions put at least ${step.others} there, which leaves ${step.total > step.others ? `room for ${step.total - step.others}` : "no room"}`
          : "";
      return `${need(step.within, step.total)}${others}. So ${subjects(step.subjects)} must put at least ${step.needs} elsewhere.`;
    },
    chain: (step) => `A ${noun} on ${ringed(step)} leads to a dead end.`,
    long_chain: (step) => `A ${noun} on ${ringed(step)} leads to a dead end.`,
    others_fail: ({ subjects: all }) => `All squares but one fail in ${subjects(all)}.`,
    all_fail: ({ subjects: all }) => `Every square left in ${subjects(all)} fails.`,
    no_room({ subjects: all, needs, groups }) {
      if (needs === 1) return `Now there is no safe square in ${subjects(all)}.`;
      const room =
        groups.length > 0
          ? `only ${counted(groups.length, "shaded block")}, with room for one in each`
          : "no room for so many";
      return `${need(all, needs)}, but ${plural(all.length, "has", "have")} ${room}.`;
    },
    too_few: ({ within, total, others }) =>
      `${need(within, total)}, but the regions can put ${atMost(others)} there.`,
    too_many: ({ within, total, others }) =>
      `${need(within, total)}, but the regions must put at least ${others} there.`,
    most_solutions(step) {
      const [about] = step.subjects;
      if (step.share?.[1] !== "1") return forPieces.most_solutions(step);
      return `${NO_RULE} We searched for the one solution, so we know where a ${noun} goes in ${subject(about)}.`;
    },
    known_solution: (step) =>
      step.subjects[0].kind === "cell"
        ? `No simple rule settles it, but we found a solution with a ${noun} on ${subjects(step.subjects)}.`
        : forPieces.known_solution(step),
    never(step, square) {
      const it = subjects(step.subjects);
      if (square.given || square.occupied) return forPieces.never(step, square);
      return square.attacked
        ? `A ${noun} on ${it} would clash with what’s on the board.`
        : `No solution from here has a ${noun} on ${it}.`;
    },
  };
}

export const techniques = {
  names,
  forPieces: forPieces as Partial<Sentences>,
  onSquares,
  inDetail,
};
