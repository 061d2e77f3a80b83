import type { Cell, Subject } from "../../generated/messages";
import type { Noun } from "../formats";
import { insightIdeas } from "./insights";
import { cell, counted, list, markedOnes, markKinds, plural, subjects } from "./phrases";
import { pipsIdeas } from "./pipsHints";

export { techniques } from "./techniques";

export const teaching = {
  look: (about: Subject[]) => `Look at ${subjects(about)}.`,
  put: (noun: Noun, cells: Cell[]) =>
    `Put a ${noun} on ${cells.length === 1 ? cell(cells[0]) : `each of the ${cells.length} marked squares`}.`,
  putPiece: (piece: Subject) => `Put ${subjects([piece])} where it is shown.`,
  overCross: "You had a cross there, but it works.",
  crossOut: (cells: Cell[]) =>
    `Cross out ${cells.length === 1 ? cell(cells[0]) : `the ${cells.length} ringed squares`}.`,
  ringed: (cells: string) => `Ringed: ${cells}.`,

  suppose: (noun: Noun, at: Cell) =>
    `Suppose a ${noun} stood on ${cell(at)}. It would rule out the striped squares.`,
  tryMove: (number: number) => `Try this one as move\u00a0${number}…`,
  fails: (number: number) => `So move\u00a0${number} doesn’t work.`,
  among: (index: number, count: number) => `Option ${index + 1} of ${count}:`,
  forces: (numbers: number[]) =>
    `That forces ${plural(numbers.length, "move", "moves")}\u00a0${list(numbers.map(String))}.`,
  refuted: (noun: Noun, at: Cell) => `So no ${noun} can go on ${cell(at)}.`,
  frameCount: (index: number, count: number) => `${index + 1}/${count}`,
  back: "Step back",
  forward: "Step on",
  next: "Next",
  doIt: "Do it",
  putAway: "Put the hint away",

  crossesFirst: (crosses: number, notes = 0) =>
    `First, ${plural(crosses + notes, "one", String(crosses + notes))} of your ${markKinds(crosses, notes)} ${plural(crosses + notes, "has", "have")} to go. Your moves are fine.`,
  rubOut: (crosses: number, notes = 0) => `Rub out ${markedOnes(crosses, notes)}.`,

  takeBack: (count: number) =>
    `Take back the ${plural(count, "marked move", `${count} marked moves`)}.`,
  orRewind: "Or rewind to where you could still win.",
  perhapsFewer: "Fewer might do.",
  rubOutToo: (crosses: number, notes = 0) => `Rub out ${markedOnes(crosses, notes)} too.`,
  crossedAt: (cells: string) => `Wrongly crossed: ${cells}.`,
  rewindButton: (count: number) => `Rewind ${counted(count, "move")}`,
  why: "Why?",
  none: "Sorry, we found no hint in time.",

  explain: {
    waiting: "Working it out…",
    unavailable: "Explain needs the solver, which isn’t running.",
    steps: "Step",
    step: (index: number, count: number, grows: boolean) =>
      `Step ${index + 1} of ${count}${grows ? "+" : ""}`,
    without: (count: number) =>
      `We’ll go on without the marked ${plural(count, "cross", "crosses")}.`,
    crossesAt: (cells: string) => `See ${cells}.`,
    end: "The end",
    solved: "And that’s the solution!",
    dead_end: "There’s no way to finish from here.",
    conflict: "This board already breaks a rule.",
    outOfTime: "The solver ran out of time here.",
    playOn: "Play on from here",
    fromTheStart: "Explain from the start",
  },

  guide: {
    title: "Guide",
    link: (technique: string) => `Guide: ${technique}`,
    back: "Leave the guide",
    choose: "Technique",
    next: "Next technique",
    missing: "The guide has no such page",
    ideas: {
      ...insightIdeas,
      ...pipsIdeas,
      only: "When a row, column or region has just as many free squares as it needs, fill them.",
      confined:
        "If two regions fit inside two rows, they use those rows up. If two rows lie inside two regions, they use those regions up. That goes for columns too, and for any number.",
      starves: "A square that clashes with every way to fill a row, column or region stays empty.",
      no_way:
        "Try the ways to fill a row, column or region. A square that none of them uses stays empty.",
      every_way:
        "Try the ways to fill a row, column or region. A square that all of them use is a sure thing.",
      blocks:
        "Squares that fit in a 2×2 hold one star at most. If there are just as many groups as missing stars, each gets one. That may fill a line or a region.",
      squeeze:
        "Add up the most that the other regions can give to some lines: what they need, or what fits. The last region must make up the rest.",
      spill:
        "Add up the least that the other regions put into some lines. What no longer fits must go elsewhere.",
      chain: "Suppose a move, and follow what it forces. If something fails, the move was wrong.",
      long_chain: "The last resort: a what-if that takes more than four moves to fail.",
      others_fail: "Try each way to fill one place. If all but one fail, that one is right.",
    },
  },
  /** What a proof draws on a cell. */
  proofs: {
    dot: "dot",
    ring: "ring",
    weight: (value: number) => `number ${value}`,
    listed: (sign: string, cells: string) => `With ${sign}: ${cells}.`,
  },
};
