/** What the page must know of a search in order to draw it. */

import { cellKey, inReadingOrder } from "../../core/cells";
import { familyOf } from "../../families";
import type { Cell, Position, Puzzle, Textbook, TextbookSearch } from "../../generated/messages";
import exported from "../../generated/textbook.json";

export const textbook = exported as Textbook;

export function queensAt(size: number, columns: number[] = []): Position {
  const moves = columns.map((column, row) => ({ cell: [row, column] }));
  return { puzzle: { kind: "queens", size, blocked: [], regions: null }, given: [], moves };
}

/** How many stars a line takes, where that is several. */
export function starsIn(search: TextbookSearch): number | undefined {
  const puzzle = search.kind === "position" ? search.position.puzzle : undefined;
  return puzzle && familyOf(puzzle).search?.stars?.(puzzle);
}

/** Each cell's number, from 1, in the order that the search fills them. */
export function cellNumbers(puzzle: Puzzle, byColumns: boolean): Map<string, number> {
  const swap = (cell: Cell) =>
    byColumns ? [...cell.slice(0, -2), ...cell.slice(-2).reverse()] : cell;
  const cells = inReadingOrder(familyOf(puzzle).rules.cells(puzzle).map(swap)).map(swap);
  return new Map(cells.map((cell, index) => [cellKey(cell), index + 1]));
}

/** Whether the game's solver can tell which of its nodes are doomed. */
export const isJudged = ({ kind }: TextbookSearch): boolean =>
  kind === "position" || kind === "student";

/** Only where every path ends in a full board is there something to test at the end. */
export const canGoUnpruned = ({ kind }: Puzzle): boolean => kind === "queens" || kind === "edges";

export const isUnpruned = (search: TextbookSearch): boolean =>
  search.kind === "position" && !!search.no_pruning;

/** The parts of `textbook.tests` that run, outermost first. A student's own are in their editor. */
export function testsOf(search: TextbookSearch): string[] {
  if (search.kind !== "position") return "code" in search ? [] : [search.kind];
  const { puzzle, given, moves } = search.position;
  const isQueens = puzzle.kind === "queens";
  const own = starsIn(search) ? "stars" : puzzle.kind;
  if (search.detect_dead_ends) return [isQueens ? "dead_lines" : "dead_cells", own];
  const isBare = isQueens && !puzzle.regions && puzzle.blocked.length === 0;
  const isClassic = isBare && given.length + moves.length === 0 && !search.by_columns;
  return [...(search.no_pruning ? ["late"] : []), isClassic ? "classic" : own];
}
