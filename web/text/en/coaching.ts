import type { Cell } from "../../generated/messages";
import { capital } from "../formats";
import { cell, compact, counted, marksAre } from "./phrases";

export const hints = {
  waiting: "Looking for a hint…",
  choose: "Which cell or piece? Press it.",
  chooseSquare: "Which square? Press it.",
  unavailable: "Hints need the solver, which isn’t running.",
  blockers: (places: string[]) => `Leave uncovered: ${places.join("; ")}`,
  tile: (at: Cell) => `Put the tile shown on ${cell(at)}.`,
  waysOut: "Press Hint for a way out.",
  flipWouldHelp: "It would work if pieces could flip.",
  hopeless: "It’s not you: this puzzle has no solution.",
  wrongCrosses: (crosses: number, notes = 0) => `${capital(marksAre(crosses, notes))} wrong`,
  wrongCrossesToo: (crosses: number, notes = 0) => `${capital(marksAre(crosses, notes))} wrong too`,
  whyCrosses: "Every solution needs a square you crossed out.",
  showCrosses: "Show which",
  explain: "Explain",
  guide: "Guide to the techniques",
};

export const heat = {
  count: compact,
  spoken: (solutions: number, partial: boolean) =>
    `${partial ? "at least " : ""}${counted(solutions, "solution")}`,
  guess: (percent: number) => `~${percent}%`,
  spokenGuess: (percent: number) => `an estimated ${percent}% of solutions`,
  estimated:
    "Too many to count, so these shares are estimates. A number may fail, and a blank may work.",
  counting: "Counting for the heat map…",
  queen: "Each number: the solutions left with a queen there.",
  star: "Each number: the solutions left with a star there.",
  pieces: "Each number: the solutions with your piece on that cell.",
  partial: "Not all counted, so a blank may work too.",
  none: "No move works from here.",
};

export const assistance = {
  title: "Settings",
};
