import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import type { Worksheet } from "../family";

export const worksheet: Worksheet<PipsPuzzle, DominoMove> = { largestCell: 20 };
