import type { Cell } from "../../generated/messages";
import { cell, counted } from "./phrases";

const size = (dominoes: number) => (dominoes === 1 ? "1 domino" : `${dominoes} dominoes`);

/** Number dominoes, in play. */
export const pips = {
  name: "Number dominoes",
  rules: "Lay all the dominoes. A tag gives its region’s sum.",
  signs: { equal: "“=” means all the same.", different: "“≠” means all different." },
  size,
  firstTime: "Drag a domino in. Two taps in the tray turn it.",
  help: [
    "A tag such as <5 or >5 asks for less or more than that sum. A dotted cell takes any number.",
    "A tag’s white part shows the total so far, and a tick once the rule is met.",
    "Drag a domino to the board, or press it and then a cell. Press a placed one to pick it up.",
    "To turn a domino, press it again in the tray. On the board, use Turn or right-click: it swings about one half, or its ends change places.",
  ],

  domino: ([first, second]: number[]) => `domino ${first}–${second}`,
  theDomino: ([first, second]: number[]) => `the ${first}–${second}`,
  /** With a cell of it, if another has the same rule. */
  theRegion: (rule: string, at?: Cell) => `the “${rule}” region${at ? ` at ${cell(at)}` : ""}`,

  reasons: {
    broken: {
      sum: (target: number) => `The marked region must add up to ${target}.`,
      less: (target: number) => `The marked region must add up to less than ${target}.`,
      more: (target: number) => `The marked region must add up to more than ${target}.`,
      equal: (_: number) => "The marked region’s numbers must all be the same.",
      different: (_: number) => "The marked region’s numbers must all be different.",
    },
    unfillable: "The dominoes left can’t keep the marked region’s rule.",
    area: (free: number, halves: number) =>
      `The board has ${counted(free, "free cell")}, but the dominoes left cover ${halves}.`,
    odd: (cells: number): string =>
      cells === 1
        ? "The marked cell has no free neighbour."
        : `Dominoes can’t fill the marked gap: ${cells} cells is an odd number.`,
    off_board: "A domino is off the board.",
    overlap: "Two dominoes overlap.",
    wrong_shape: "A domino’s halves don’t touch.",
    too_many: "The tray has no domino left like the marked one.",
  },

  // For screen readers.
  lying: ([first, second]: number[], isUpright: boolean) =>
    `domino with ${first} ${isUpright ? "above" : "left of"} ${second}`,
  sides: ["left", "right", "upper", "lower"],
  half: (number: number, side: string, domino: string) => `${number}, ${side} half of ${domino}`,
  noRule: "no rule",
  demands: {
    sum: (target: number) => `sum ${target}`,
    less: (target: number) => `sum under ${target}`,
    more: (target: number) => `sum over ${target}`,
    equal: (_: number) => "all the same",
    different: (_: number) => "all different",
  },
  states: { met: "met", broken: "broken" },
  total: (total: number) => `total ${total}`,
  holds: (numbers: number[]) => `holds ${numbers.join(" and ")}`,
  empty: (cells: number) => `${counted(cells, "cell")} to fill`,
};
