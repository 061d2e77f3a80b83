import { hasCell } from "../core/cells";
import { cellsOf } from "../core/moves";
import { familyOf } from "../families";
import type { Move, Puzzle } from "../generated/messages";
import type { FlatPieces } from "../table/pieces";

/** The puzzle's pieces, if the player turns them by hand. */
export function turnablePieces(puzzle: Puzzle): FlatPieces | null {
  const pieces = familyOf(puzzle).pieces?.(puzzle) as FlatPieces | undefined;
  return pieces?.poseOf && pieces.turns !== "none" ? pieces : null;
}

/** Gives a test for whether two moves put one piece on one spot, but turned or flipped. */
export function turnedInPlace(puzzle: Puzzle): (a: Move, b: Move) => boolean {
  const pieces = turnablePieces(puzzle);
  if (!pieces) return () => false;
  const { nameOf, poseOf } = pieces;
  return (a, b) =>
    nameOf(a) === nameOf(b) &&
    cellsOf(a).some((cell) => hasCell(cellsOf(b), cell)) &&
    JSON.stringify(poseOf(a)) !== JSON.stringify(poseOf(b));
}
