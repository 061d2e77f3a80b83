import { clock } from "../formats";
import { counted, plural } from "./phrases";

const turns = (count: number) => plural(count, "one wrong turn", `${count} wrong turns`);

export const review = {
  waiting: "Looking back…",
  outOfTime: "Some moves took too long to work out.",
  noMoves: "Make a move, then look back here.",
  hopeless: "Not your fault: this one can’t be solved.",
  lostAt: (move: number) => `It went wrong at move\u00a0${move}.`,
  lostEarlier: "It went wrong before these moves.",
  won: {
    flawless: "Solved without a wrong move!",
    plain: "You solved it!",
    after: (count: number) => `Solved, after ${turns(count)}.`,
  },
  underway: {
    flawless: "No wrong move so far.",
    plain: "You can still win.",
    after: (count: number) => `Back on track after ${turns(count)}.`,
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
  tookBack: (count: number) => `Took back ${count}`,

  left: (count: string, isExact: boolean) =>
    `${isExact ? "" : "At least "}${counted(count, "solution")} left.`,
  unknown: "We can’t tell how this one stood.",
  needed: (technique: string) => `It takes “${technique}” to be sure of this move.`,
  noRule: "No simple rule leads to this move.",
  slowestHere: "You took longest here.",
  wrongTurn: "This was the wrong turn.",
  stillLost: "Still stuck.",
  mended: "Back on track!",
  playedOn: (moves: number, time: string | null) =>
    `You played on for ${counted(moves, "move")}${time ? ` (${time})` : ""}.`,
  turnedBack: (time: string | null) => `You turned back ${time ? `after ${time}` : "at once"}.`,

  tryAgain: "Try again",
  whyLost: (move: number) => `Why move ${move} can’t work`,
  noShortReason: "We found no short reason, but we tried everything, and nothing works.",
  backToChart: "Back to the chart",
};
