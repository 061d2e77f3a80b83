import type { Labelled } from "../formats";
import { subjects } from "./phrases";

export const toys = {
  title: "Which one is yours?",
  about: "Copy your pieces onto its board, and see if you can still finish.",
  fits: (names: string[]) => `Fits the toy sold as ${names.join(" or ")}`,
  other: "Not here? Draw it",
  noTie: "We have no tie to the makers of these toys. The names are theirs.",

  board: "Choose a board",
  boards: {
    tray: "Tray",
    triangle: "Triangle",
    diagonal: "Diagonal",
    pyramid: "Pyramid",
    cube: "Cube",
    steps: "Steps",
    bathtub: "Bathtub",
  },

  edition: "Choose your calendar",
  editionAbout: "Pick the one with your pieces. We’ll remember it.",
  date: "Date",
  playDate: "Play this date",
  month: "Month",
  day: "Day",
  weekday: "Weekday",

  blockers: "Blockers",
  tapBlockers: (placed: number, all: number) =>
    placed < all ? `Tap where they are: ${placed} of ${all}.` : "All in. Tap one to lift it.",
  blocker: "blocker",
  liftAll: "Lift them all",
  roll: "Roll the dice",
  play: "Play",

  pieces: "Pieces",
  length: "Length",
  chosen: (chosen: number, all: number) => `${chosen} of ${all} pieces chosen.`,
  allChosen: "All chosen. Tap one to put it back.",
  deal: "Deal me a set",
  dealing: "Finding a set that works…",

  climb: {
    enter: "Ladder: start easy",
    resume: "Go on up the ladder",
    title: (toy: string) => `Ladder: ${toy}`,
    choose: "Choose a step",
    step: (step: number) => `Step ${step}`,
    copy: (missing: number) =>
      `Copy this onto your toy, or play here. ${missing === 1 ? "One piece is" : `${missing} pieces are`} missing.`,
    build: "Build the start",
    won: (step: number, all: number) => `That was step ${step} of ${all}.`,
    top: "You’re at the top! Now try it with an empty board.",
    next: "Next step",
    whole: "Empty board",
  },

  lock: "Lock these as the start",
  unlock: "Unlock the start",
  mend: "Unlock and mend",
  miscopied: "This start has no solution. It was probably copied wrongly.",
  likeliest: (pieces: Labelled[]) => `Check ${subjects(pieces)} first.`,
};
