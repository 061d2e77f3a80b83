import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import type { Words } from "../../table/describe";
import { flatControls } from "../../table/describe";
import { pips } from "../../text";

export const words: Words<PipsPuzzle, DominoMove> = {
  name: () => pips.name,
  rules: () => pips.rules,
  size: ({ dominoes }) => pips.size(dominoes.length),
  controls: () => ({ lesson: ["pips", pips.firstTime], ...flatControls("rotate") }),
  occupant: (_, move) => pips.domino(move.pips),
};
