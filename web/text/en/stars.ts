import { counted } from "./phrases";

const COUNTS = ["Two", "Three", "Four", "Five", "Six"];

/** For a region board with several to a row. */
export const stars = {
  name: (count: number) => `${COUNTS[count - 2]} stars`,
  rules: (count: number) =>
    `${COUNTS[count - 2]} stars in each row, column and region. None may touch.`,
  firstTime: "Press once for a cross, twice for a star.",
  key: "Place or remove a star",
  placed: (placed: number, all: number) => `${placed} of ${counted(all, "star")}`,
  touch: "The marked stars touch.",
  crowd: (unit: "row" | "column" | "region", count: number) =>
    `A ${unit} has more than ${count} stars.`,
  star: "star",
  // Tools that read the board look for "queen".
  inCell: "star (queen)",
};
