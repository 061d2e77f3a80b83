import type { PipsPuzzle, Position } from "../../generated/messages";
import type { Family } from "../family";

export const series: Family<PipsPuzzle>["series"] = {};

export function fromBank(): Position {
  throw new Error("The bank has no number dominoes.");
}
