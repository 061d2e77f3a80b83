import type { Review } from "../../editor/review";
import type { Workbench } from "../../editor/workbench";
import { range } from "../../game/moves";
import type { Puzzle } from "../../generated/messages";

/** A desk is one family's part of the editor: its stage and its panel. */
export interface DeskProps<P extends Puzzle> {
  bench: Workbench<P>;
  review: Review;
}

/** The numbers to choose from. A puzzle from elsewhere may have a larger one. */
export const upTo = (most: number, current: number): number[] => [
  ...new Set([...range(most).map((index) => index + 1), current]),
];
