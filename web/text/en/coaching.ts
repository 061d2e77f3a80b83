import type { Cell, Deduction, Rule, Subject, Trial } from "../../generated/messages";
import { capital, isPiece } from "../formats";
import { cell, compact, counted, list, number, subject, subjects } from "./phrases";

/** What the words for a deduction depend on, besides itself. */
export interface Scene {
  queens: boolean;
  /** The subject is a cell with a move on it already. */
  occupied: boolean;
  /** That move is part of the puzzle. */
  given: boolean;
  /** The subject is a square where a queen would clash. */
  clashes: boolean;
}

function starving(about: Subject): string {
  if (isPiece(about)) return `${subject(about)} has no place`;
  if (about.kind === "cell") return "nothing fits the cell marked “?”";
  return `${subject(about)} has no safe square`;
}

const rules: Record<Rule, (deduction: Deduction, scene: Scene) => string> = {
  only: ({ subjects: [about] }, { queens }) => {
    const it = subject(about);
    if (isPiece(about)) return `${capital(it)} has only one way left to fit.`;
    if (about.kind !== "cell") return `${capital(it)} has only one square left for its queen.`;
    return queens ? `A queen must go on ${it}.` : `There is only one way left to fill ${it}.`;
  },
  others_fail: ({ subjects: [about] }, { queens }) => {
    if (queens && about.kind !== "cell") return `All squares but one fail in ${subject(about)}.`;
    if (isPiece(about)) return `All ways but one to place ${subject(about)} fail.`;
    return "All ways but one to fill the outlined cell fail.";
  },
  most_solutions: ({ subjects: [about], kept = "1", total = "1" }) => {
    if (total === "1") {
      return `No simple rule forces a move. The search found the only one for ${subject(about)} that can win.`;
    }
    const share = `${kept === total ? "all" : `${number(kept)} of the`} ${counted(total, "solution")}`;
    return `No simple rule forces a move. The search shows that the best move for ${subject(about)} keeps ${share}.`;
  },
  known_solution: ({ subjects: [about] }, { queens }) =>
    queens && about.kind === "cell"
      ? `No simple rule settles it, but the search found a solution with a queen on ${subject(about)}.`
      : `No simple rule forces a move. The move for ${subject(about)} comes from a solution that the search found.`,
  confined: ({ subjects: inner, within }) => {
    const queens = inner.length === 1 ? "queen" : "queens";
    return `The ${queens} of ${subjects(inner)} must stand in ${subjects(within)}, so no other queen can go there.`;
  },
  starves: ({ subjects: [about], rule_out }) =>
    `With a queen on ${rule_out.length === 1 ? "the" : "any"} ringed square, ${starving(about)}.`,
  chain: () => "One square fails.",
  never: ({ subjects: [about] }, { queens, occupied, given, clashes }) => {
    const it = subject(about);
    if (given) return `The move on ${it} is part of the puzzle.`;
    if (clashes) return `A queen on ${it} would clash with one on the board.`;
    if (occupied) return `The move on ${it} can stay: this can still be finished.`;
    if (isPiece(about)) return `No solution from here places ${it}.`;
    return `No solution from here ${queens ? "has a queen on" : "covers"} ${it}.`;
  },
};

export const hints = {
  waiting: "Looking for a hint…",
  choose: (queens: boolean) => `Press the ${queens ? "square" : "cell or piece"} to ask about.`,
  look: (about: Subject[]) => `Look at ${subjects(about)}.`,
  reason: (deduction: Deduction, scene: Scene) => rules[deduction.rule](deduction, scene),
  trial: ({ forcing, starved }: Trial) => {
    // A cell needs no name: the forced move is drawn on it.
    const why = (about: Subject) => (about.kind === "cell" ? "" : ` for ${subject(about)}`);
    const steps = list(forcing.map((about, index) => `move\u00a0${index + 2}${why(about)}`));
    const lead = steps ? `Move\u00a01 forces ${steps}, and then` : "After move\u00a01,";
    return `${lead} ${starving(starved)}.`;
  },
  trialCount: (index: number, count: number) => `Case ${index + 1} of ${count}:`,
  starved: (about: Subject) => `Left with no move: ${subject(about)}.`,
  previousTrial: "Previous case",
  nextTrial: "Next case",
  queen: (at: Cell) => `Put a queen on ${cell(at)}.`,
  piece: (name: string) => `Put piece ${name} where it is shown.`,
  tile: (at: Cell) => `Put the tile shown on ${cell(at)}.`,
  wrongCross: "One of your crosses there is wrong.",
  overCross: "You had crossed it out, but it works.",
  ruleOut: (cells: Cell[]) =>
    `No queen can go on ${cells.length === 1 ? cell(cells[0]) : `the ${cells.length} ringed squares`}.`,
  prompts: {
    why: "Press Hint again for the reason.",
    what: "Press Hint again for what follows.",
    play: "Press Hint again to do it.",
    cross: "Press Hint again to pencil that in.",
  },
  takeBack: (count: number) =>
    `Take back the ${count === 1 ? "marked move" : `${count} marked moves`}.`,
  orRewind: "Or rewind to the last promising position.",
  perhapsFewer: "Fewer might do.",
  takeBackButton: (count: number) => `Take back ${count}`,
  rewindButton: (count: number) => `Rewind ${counted(count, "move")}`,
  waysOut: "Press Hint for a way out.",
  flipWouldHelp: "It would work if pieces could flip.",
  hopeless: "This puzzle has no solution, so no move can help.",
  none: "No hint was found in time.",
  howTo: [
    "Hint shows where to look, then why, then the move, and then plays it.",
    "To ask about one cell or piece, press the magnifier and then that cell or piece.",
  ],
};

export const heat = {
  count: compact,
  spoken: (solutions: number, partial: boolean) =>
    `${partial ? "at least " : ""}${counted(solutions, "solution")}`,
  counting: "Counting for the heat map…",
  queens: "Numbers count the solutions that a queen there keeps.",
  pieces: "Numbers count the solutions in which the piece in hand covers each cell.",
  partial: "Partial count: a blank may work too.",
  none: "No move keeps a solution.",
};

export const assistance = {
  title: "Assistance",
  live: ["Live verdict", "After every move, say whether you can still win. Off: only on Check."],
  heat: ["Heat map", "Show how many solutions each next move keeps."],
  scopes: {
    catalog:
      "These choices hold for the gallery’s puzzles. Generated and daily ones have their own.",
    generated:
      "These choices hold for generated puzzles. Each has one answer, which the heat map gives away.",
    daily:
      "These choices hold for daily puzzles. Each has one answer, which the heat map gives away.",
  },
};
