import type { Corrector } from "../../../desk/corrector";
import type { PipsPuzzle } from "../../../generated/messages";
import { pipsEditor } from "../../../text/editor";
import { factsOf } from "../desk/describe";
import { sizeOf } from "../desk/edits";
import { boardOf } from "../regions";
import { Choices } from "./Choices";
import { asLaid, prepared, settled } from "./corrections";
import { Overlay, Signs } from "./Overlay";
import { tray } from "./tray";

const words = pipsEditor.picture;

export const corrector: Corrector<PipsPuzzle> = {
  frame: sizeOf,
  prepared,
  Overlay,
  Signs,
  Choices,
  tray,
  words,
  describe: (position, cell) => factsOf(asLaid(position), cell),
  lack(puzzle) {
    const [cells, dominoes] = [boardOf(puzzle).length, puzzle.dominoes.length];
    return cells > 0 && cells === 2 * dominoes ? null : words.mismatch(cells, dominoes);
  },
  settled: (position) => settled(asLaid(position)),
};
