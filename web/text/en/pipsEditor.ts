import { counted } from "./phrases";

const WAYS = ["above", "to the right", "below", "to the left"];

const counts = (cells: number, dominoes: number) =>
  `${counted(cells, "cell")}, ${dominoes} ${dominoes === 1 ? "domino" : "dominoes"}`;

/** Number dominoes, in the editor and in a picture's preview. */
export const pipsEditor = {
  keypad: "Keypad",
  keys: {
    "=": "All equal",
    "!=": "All different",
    "<": "Less than",
    ">": "More than",
    noRule: "No rule",
    erase: "Rub out",
  },
  cells: (count: number) => `${counted(count, "cell")} chosen`,
  region: (cells: number) => `region of ${counted(cells, "cell")}`,
  noCell: "no cell",
  chosen: "chosen",
  dominoes: "Dominoes",
  addDomino: "Add a domino",
  otherHalf: (first: number) => `${first}, and the other half?`,

  lacks: {
    board: "Drag over a region’s cells, then press its rule.",
    counts: (cells: number, dominoes: number) => `${counts(cells, dominoes)}.`,
    cells: "Each domino needs two cells.",
    dominoes: "Draw on, or press + and type each domino’s two numbers.",
    full: "A board can’t have more cells.",
  },

  picture: {
    how: "Press a cell or a domino to correct it.",
    noSolution: "No solution. Did we misread a rule or a domino?",
    doubts: (count: number) => `${counted(count, "place")} marked “?” may be misread.`,
    doubtful: "may be misread",
    mismatch: (cells: number, dominoes: number) =>
      `We read ${counts(cells, dominoes)}. Each domino needs two cells: add or remove some.`,
    itsRule: "Its rule",
    join: "Join",
    joinTo: (way: number, rule: string) => `Join the region ${WAYS[way]}: ${rule}`,
    split: "Split off",
    noCell: "No cell here",
    pips: "Pips",
    lift: "Take the domino off",
    lay: "Add a placed domino",
    layTo: (way: number) => `A domino lies here and ${WAYS[way]}`,
    thisHalf: "Pips on this cell",
    thatHalf: (way: number) => `Pips on the cell ${WAYS[way]}`,
    which: "Which domino is it?",
    remove: "Remove",
  },
};
