import { cellKey, cellSet } from "../core/cells";
import { cellsOf } from "../core/moves";
import { unplayed, withCrosses } from "../core/position";
import { isWon } from "../core/rules";
import { familyOf } from "../families";
import type { Cell, Move, Position } from "../generated/messages";
import { isFinished, pruned } from "./drafts";

/** Those of the player's moves that have a place on a puzzle that has been edited. */
function fittingMoves({ puzzle: drawn, given, moves }: Position): Move[] {
  const puzzle = pruned(drawn);
  const { rules, schema } = familyOf(puzzle);
  const padded = schema.drafts?.padded(puzzle) ?? puzzle;
  const clashesAmongGivens = rules.clashes(puzzle, given).length;
  const fits = (move: Move) =>
    schema.isCoherent(padded, [move]) &&
    rules.clashes(puzzle, [...given, move]).length === clashesAmongGivens;
  return moves.filter(fits);
}

/** Those of the crosses that lie on a free cell. */
export function fittingCrosses({ puzzle, given, moves, crosses = [] }: Position): Cell[] {
  if (crosses.length === 0) return [];
  const open = cellSet(familyOf(puzzle).rules.crossable?.(puzzle) ?? []);
  const taken = cellSet([...given, ...moves].flatMap(cellsOf));
  return crosses.filter((cell) => open.has(cellKey(cell)) && !taken.has(cellKey(cell)));
}

export function isOver({ puzzle: drawn, given, moves }: Position): boolean {
  const puzzle = pruned(drawn);
  return isFinished(puzzle) && isWon(familyOf(puzzle).rules, puzzle, [...given, ...moves]);
}

/**
 * What is left of a game once its puzzle is edited: the moves and crosses that still have a place.
 * An edit that would win the game, or spoil a win, starts it afresh.
 */
export function carriedOver(edited: Position, before?: Position): Position {
  const fitted = { ...edited, moves: fittingMoves(edited) };
  const wasOver = !!before && isOver(before);
  const isWhole = fitted.moves.length === edited.moves.length;
  const goesOn = isOver(fitted) ? wasOver && isWhole : !wasOver;
  return goesOn ? withCrosses(fitted, fittingCrosses(fitted)) : unplayed(edited);
}
