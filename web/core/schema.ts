/** The parts from which each family checks a puzzle that comes from a link or from storage. */

import * as v from "valibot";
import limits from "../generated/limits.json";
import type { Move, Position, Puzzle } from "../generated/messages";
import { cellSet } from "./cells";

export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const nameSchema = v.pipe(v.string(), v.regex(/\S/), v.regex(/^[^\p{Cc}\p{Cs}]+$/u));

const coordinate = between(-limits.boardCells, limits.boardCells);

export const cellSchema = v.pipe(v.array(coordinate), v.minLength(2), v.maxLength(3));

export const distinctCells = v.pipe(
  v.array(cellSchema),
  v.check((cells) => cellSet(cells).size === cells.length),
);

export const areShort = (names: string[]): boolean => names.every(({ length }) => length <= 100);

export interface Schema<P = Puzzle, M = Move> {
  /** The shape of the JSON, within the solver's limits. */
  puzzle: v.VariantOptions<"kind">[number] & v.GenericSchema<P>;
  move: v.GenericSchema<M>;
  /** Whether the parts agree. A move may break a rule, but must be one of this puzzle's. */
  isCoherent(puzzle: P, placed: M[]): boolean;
  /** Whether the page can draw and play it without stalling. The solver's limits are higher. */
  fitsOnPage(puzzle: P, placed: M[]): boolean;
  /** Where the editor can store a puzzle that still lacks parts. */
  drafts?: {
    isFinished(puzzle: P): boolean;
    /** With stand-ins for what it lacks, so that the rest can be checked. */
    padded(puzzle: P): P;
    /** Without the parts that were begun and left empty. */
    pruned?(puzzle: P): P;
    /** Moved into the top left corner, for play. */
    cornered?(position: { puzzle: P; given: M[]; moves: M[] }): Position;
    /** Takes moves from there back to this puzzle's board. */
    uncornered?(puzzle: P, moves: M[]): M[];
  };
}
