import type { Fitting, PieceMove, TilesPuzzle } from "../../../generated/messages";
import { solids } from "../../../text";
import type { Labelled } from "../../../text/formats";
import { pieceLook } from "../colours";
import { shownName } from "../letters";

export const pieceLabel = (puzzle: TilesPuzzle, piece: string): Labelled => ({
  kind: "piece",
  name: shownName(puzzle, piece),
  look: pieceLook(puzzle, piece),
});

/** What a hand must do with the toy, beyond sliding the piece in. */
export function fittingWords(puzzle: TilesPuzzle, { lift, held }: Fitting): string[] {
  const lifted = [...new Set((lift as PieceMove[]).map(({ piece }) => piece))];
  return [
    ...(lift.length > 0 ? [solids.lift(lifted.map((piece) => pieceLabel(puzzle, piece)))] : []),
    ...(held ? [solids.hold] : []),
  ];
}
