import { cellKey, rectangle } from "../../core/cells";
import type { PipsPuzzle } from "../../generated/messages";
import { regionsOf } from "./regions";

export interface RegionColour {
  /** Its cells, which take dark ink. */
  soft: string;
  /** Its border and its tag, which takes white ink. */
  deep: string;
}

// No red, which is for a broken rule.
const COLOURS: RegionColour[] = [
  { soft: "#9cc9f0", deep: "#1d5590" },
  { soft: "#f9d274", deep: "#775200" },
  { soft: "#8fd9c5", deep: "#0d6353" },
  { soft: "#cbb3f0", deep: "#5b399e" },
  { soft: "#f8b784", deep: "#87460f" },
  { soft: "#c3de83", deep: "#466212" },
  { soft: "#f3b5d8", deep: "#852c6b" },
  { soft: "#b4c0d2", deep: "#3d4a61" },
];

/** By the regions' names. They take the colours in turn, but pass over a neighbour's. */
export function regionColours(puzzle: PipsPuzzle): Map<string, RegionColour> {
  const colourAt = new Map<string, RegionColour>();
  return new Map(
    regionsOf(puzzle).map(({ name, cells }, at) => {
      const near = cells.flatMap(([row, column]) =>
        rectangle(3, 3).map(([y, x]) => colourAt.get(cellKey([row + y - 1, column + x - 1]))),
      );
      const inTurn = COLOURS.map((_, step) => COLOURS[(at + step) % COLOURS.length]);
      const colour = inTurn.find((each) => !near.includes(each)) ?? inTurn[0];
      for (const cell of cells) colourAt.set(cellKey(cell), colour);
      return [name, colour];
    }),
  );
}
