import type { Level } from "../generated/messages";
import type { Series } from "./bank";
import { type Choice, usualChoice } from "./recipes";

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
