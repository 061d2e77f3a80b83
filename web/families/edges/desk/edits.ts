import { sameCell } from "../../../core/cells";
import { range } from "../../../core/lists";
import { without } from "../../../core/moves";
import type { Draft } from "../../../desk/draft";
import { freshName, revised } from "../../../desk/draft";
import type { Cell, EdgesPuzzle, TileMove } from "../../../generated/messages";
import { rules, turnsOf } from "../rules";
import { BLANK } from "../schema";

export type EdgesDraft = Draft<EdgesPuzzle, TileMove>;

export const blankTile = (): string[] => [BLANK, BLANK, BLANK, BLANK];

export const FRAME_LABEL = "x";

const LETTERS = [..."abcdefghijklmnopqrstuvwyz"];
const NUMBERS = [...range(99).map((index) => String(index + 1)), "0"];
const DIGITS = range(10).map(String);

/** The tiles keep their order, so none that is entered is lost while there is room for it. */
export function withShape(draft: EdgesDraft, rows: number, columns: number): EdgesDraft {
  const tiles = range(rows * columns).map((index) => draft.puzzle.tiles[index] ?? blankTile());
  return {
    ...revised(rules, { ...draft, given: [] }, { rows, columns, tiles }),
    frame: [rows, columns],
  };
}

/** Sides are counted through all the tiles, and clockwise from north in each. */
export function withLabel(draft: EdgesDraft, side: number, label: string): EdgesDraft {
  const { tiles } = draft.puzzle;
  const tile = Math.floor(side / 4);
  return revised(rules, draft, { tiles: tiles.with(tile, tiles[tile].with(side % 4, label)) });
}

/**
 * After a press on a cell. A given there takes its next turn that fits, or else comes off. A free
 * cell takes `tile`, if some turn of it fits.
 */
export function withGivenPressed(draft: EdgesDraft, cell: Cell, tile?: number): EdgesDraft {
  const { puzzle, given } = draft;
  const there = given.filter((move) => sameCell(move.cell, cell));
  const others = without(given, there);
  const last = there.at(0) ?? (tile && { tile, turn: -1 });
  if (!last) return draft;
  // Pasted givens may clash already.
  const clashes = rules.clashes(puzzle, others).length;
  const next = turnsOf(puzzle)
    .map((turn) => ({ cell, tile: last.tile, turn }))
    .find(
      (move) =>
        move.turn > last.turn && rules.clashes(puzzle, [...others, move]).length === clashes,
    );
  return { ...draft, given: next ? [...others, next] : others };
}

export const usedLabels = ({ tiles }: EdgesPuzzle): string[] =>
  [...new Set(tiles.flat())].filter((label) => label !== BLANK).sort();

/** The labels on offer, in groups that meet: those in use, and new ones up to `least` groups. */
export function labelGroups(puzzle: EdgesPuzzle, least: number, digits = false): string[][] {
  const paired = puzzle.match === "opposite";
  const inner = usedLabels(puzzle).filter((label) => label !== puzzle.border);
  const stems = [...new Set(inner.map((label) => (paired ? label.toLowerCase() : label)))];
  const numbered = stems.length > 0 ? stems.every((stem) => NUMBERS.includes(stem)) : digits;
  if (numbered && digits) stems.push(...DIGITS.filter((digit) => !stems.includes(digit)));
  while (stems.length < least) {
    stems.push(freshName([...stems, puzzle.border ?? BLANK], numbered ? NUMBERS : LETTERS));
  }
  return stems
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((stem) => (paired ? [...new Set([stem.toUpperCase(), stem])] : [stem]));
}
