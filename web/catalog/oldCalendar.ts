import { hasCell, shapeKey } from "../core/cells";
import type { TilesPuzzle } from "../generated/messages";
import { findPuzzle } from "./catalog";
import { withBlockers } from "./variants";

const BLANK = withBlockers(findPuzzle("calendar")?.puzzle as TilesPuzzle, []);

/** Older saves and links hold a calendar only as a board with a month and a day cut out. */
export function withDateRestored(puzzle: TilesPuzzle): TilesPuzzle {
  const { labels, choices = [], board } = BLANK;
  const isBare = !puzzle.labels && !puzzle.blockers && puzzle.grid === "square";
  if (!isBare || puzzle.board.length !== board.length - choices.length) return puzzle;
  const blockers = choices.flatMap((cells) =>
    cells.filter((cell) => !hasCell(puzzle.board, cell)).slice(0, 1),
  );
  const isDate = shapeKey([...puzzle.board, ...blockers]) === shapeKey(board);
  return isDate ? { ...puzzle, labels, choices, blockers } : puzzle;
}
