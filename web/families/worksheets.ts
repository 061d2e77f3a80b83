/** Each family's part of a printed page. They are small, so they load together. */

import type { Puzzle } from "../generated/messages";
import { worksheet as edges } from "./edges/worksheet";
import type { Worksheet } from "./family";
import { worksheet as pips } from "./pips/worksheet";
import { worksheet as tiles } from "./tiling/worksheet";

export const WORKSHEETS: Record<Puzzle["kind"], Worksheet> = {
  queens: { largestCell: 22 },
  tiles,
  edges,
  pips,
};
