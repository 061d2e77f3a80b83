import { clock } from "../formats";
import { counted, marksAre, plural } from "./phrases";

const mistakes = (count: number) => plural(count, "one mistake", `${count} mistakes`);

export const review = {
  waiting: "Looking back…",
  outOfTime: "Some moves took too long to work out.",
  noMoves: "Make a move, then look back here.",
  withoutTrial: "Your trial is left out.",
  hopeless: "Not your fault: this one can’t be solved.",
  miscopied: "The start has no solution. It was probably copied wrongly.",
  lostAt: (move: number) => `It went wrong at move\u00a0${move}.`,
  lostEarlier: "It went wrong before these moves.",
  miscrossed: (crosses: number, notes = 0) =>
    `Your moves are fine now, but ${marksAre(crosses, notes)} wrong.`,
  won: {
    flawless: "Solved without a wrong move!",
    plain: "You solved it!",
    after: (count: number) => `Solved, after ${mistakes(count)}.`,
  },
  underway: {
    flawless: "No wrong move so far.",
    plain: "You can still win.",
    after: (count: number) => `Back on track after ${mistakes(count)}.`,
  },

  chart: "Solutions left after each move",
  chartOfBounds: "Solutions left (dotted: at least so many)",
  moves: "Your moves",
  mistake: "Mistake",
  mistakes: "Mistakes",
  slowest: "Slowest",
  duration: (seconds: number) =>
    seconds < 60 ? `${seconds}\u00a0s` : `${clock(seconds)}\u00a0min`,

  start: "The start",
  earlier: "Earlier moves",
  move: (number: number) => `Move ${number}`,
  tookBack: (count: number) => `Took back ${plural(count, "a move", `${count} moves`)}`,

  left: (count: string, isExact: boolean) =>
    `${isExact ? "" : "At least "}${counted(count, "solution")} left.`,
  unknown: "We can’t tell how this one stood.",
  needed: (technique: string) => `The trick for this move: “${technique}”.`,
  noRule: "No simple rule leads to this move.",
  slowestHere: "You took longest here.",
  wrongMove: "This was the mistake.",
  wrongToo: "This was a mistake too.",
  wrongAnyway: "This move still blocks the win.",
  stillLost: "Still stuck.",
  mended: "Back on track!",
  playedOn: (moves: number, time: string | null) =>
    `You played on for ${counted(moves, "move")}${time ? ` (${time})` : ""}.`,
  turnedBack: (time: string | null) => `You went back ${time ? `after ${time}` : "at once"}.`,

  tryAgain: "Try again",
  whyLost: (move: number) => `Why move ${move} can’t work`,
  noShortReason: "We found no short reason, but we tried everything, and nothing works.",
  backToChart: "Back to the chart",
};
