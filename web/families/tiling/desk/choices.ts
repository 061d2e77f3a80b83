/** Choosing pieces: what the solver is asked, what its reply means, and what a choice changes. */

import type { Piece, PiecesRequest, TilesPuzzle } from "../../../generated/messages";
import type { Reply } from "../../../solver/protocol";
import { text } from "../../../text";
import { editor } from "../../../text/editor";
import { reshaped, type TilingDraft } from "./edits";
import type { Shape } from "./standardSets";

const words = editor.tiles.choices;

const EXACT = { gaps: false, spares: false };

const oneOfEach = (shapes: Shape[]): Piece[] =>
  shapes.map(({ name, cells }) => ({ name, cells, copies: 1 }));

export function choicesRequest(puzzle: TilesPuzzle, shapes: Shape[]): PiecesRequest {
  const { kind, grid, turns, board } = puzzle;
  return {
    type: "pieces",
    puzzle: { kind, grid, turns, board, ...EXACT, pieces: oneOfEach(shapes) },
  };
}

/** Nothing stays of the old pieces, as the one answer was proved without them. */
export const withChoice = (draft: TilingDraft, shapes: Shape[]): TilingDraft =>
  reshaped({ ...draft, given: [] }, { ...EXACT, pieces: oneOfEach(shapes), colours: {} });

export function describeSearch(reply: Reply<PiecesRequest>, isCancelled: boolean): string {
  const found = reply.answer?.choices.length ?? 0;
  if (reply.error) return text.solver.refused(reply.error);
  if (reply.answer?.complete) return found > 0 ? words.all(found) : words.none;
  if (!reply.done && !isCancelled) return words.searching;
  return found > 0 ? words.cutShort(found) : words.noneYet;
}
