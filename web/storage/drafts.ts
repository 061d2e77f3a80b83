/** A draft is a puzzle file that may still lack parts. */

import * as v from "valibot";
import { familyOf } from "../families";
import type { Move, Puzzle, PuzzleFile } from "../generated/messages";
import { puzzleFileSchema } from "./puzzleFile";

const draftsOf = (puzzle: Puzzle) => familyOf(puzzle).schema.drafts;

export const isFinished = (puzzle: Puzzle): boolean => draftsOf(puzzle)?.isFinished(puzzle) ?? true;

export const pruned = (puzzle: Puzzle): Puzzle => draftsOf(puzzle)?.pruned?.(puzzle) ?? puzzle;

/** The draft as a puzzle to play, or null while it lacks something. */
export function finished(draft: PuzzleFile): PuzzleFile | null {
  const { puzzle } = draft.position;
  if (!isFinished(puzzle)) return null;
  const position = { ...draft.position, puzzle: pruned(puzzle) };
  return { ...draft, position: draftsOf(puzzle)?.cornered?.(position) ?? position };
}

/** Takes moves from the finished puzzle back to where the draft's board is drawn. */
export const uncornered = (drawn: Puzzle, moves: Move[]): Move[] =>
  draftsOf(drawn)?.uncornered?.(drawn, moves) ?? moves;

/** Whether a value would be a sound puzzle file, with stand-ins for what it lacks. */
export function isDraft(value: unknown): value is PuzzleFile {
  try {
    const { position, ...words } = value as PuzzleFile;
    const puzzle = draftsOf(position.puzzle)?.padded(position.puzzle) ?? position.puzzle;
    return v.is(puzzleFileSchema, { ...words, position: { ...position, puzzle } });
  } catch {
    // It has not even the outline of one.
    return false;
  }
}
