import type { Desk } from "../../../desk/desk";
import type { DominoMove, PipsPuzzle } from "../../../generated/messages";

export const desk: Desk<PipsPuzzle, DominoMove> = {
  View: () => null,
  blankLike: (puzzle) => puzzle,
  open: () => null,
};
