import type { Level } from "../generated/messages";
import type { Series } from "./bank";
import { type Choice, isSized, usualChoice } from "./recipes";

/** A kind of puzzle that never runs out. */
export interface Endless {
  series: Series;
  level: Level;
}

const GENERATORS: Record<Series, string> = {
  regions: "regions",
  stars: "two-stars",
  tiles: "pentominoes-6x10",
  edges: "edges",
};

/** How to make more when the bank runs low. */
export const choiceFor = ({ series, level }: Endless): Choice =>
  usualChoice(GENERATORS[series], level);

/** The series whose puzzles are most like these. */
export function seriesLike({ generator }: Choice): Series {
  if (!isSized(generator)) return "tiles";
  return generator === "edges" ? "edges" : generator.endsWith("stars") ? "stars" : "regions";
}
