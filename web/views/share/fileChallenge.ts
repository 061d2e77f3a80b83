import { calendarId, dayCell, daysIn, MONTHS, monthCell } from "../../game/calendar";
import { type Challenge, findChallenge } from "../../game/catalog";
import { hasCell, shapeKey } from "../../game/moves";
import type { Puzzle, PuzzleFile } from "../../generated/messages";
import { text } from "../../text";
import { kindOf } from "../../text/describe";

/** Files and links hold a calendar only as a board with two holes. This gives it its date back. */
function dateOf(puzzle: Puzzle): Challenge["date"] {
  if (puzzle.kind !== "tiles" || puzzle.grid !== "square") return undefined;
  const month = MONTHS.find((each) => !hasCell(puzzle.board, monthCell(each)));
  const day = daysIn(1).find((each) => !hasCell(puzzle.board, dayCell(each)));
  const calendar = month && day ? findChallenge(calendarId({ month, day })) : null;
  if (calendar?.puzzle.kind !== "tiles") return undefined;
  return shapeKey(calendar.puzzle.board) === shapeKey(puzzle.board) ? calendar.date : undefined;
}

/** A puzzle from outside the catalogue, ready to play. */
export function fileChallenge(
  { title, about, position }: PuzzleFile,
  source: Challenge["source"],
  id = "",
): Challenge {
  return {
    ...position,
    id,
    card: id,
    title: title.trim() || text.gallery.kinds[kindOf(position.puzzle)],
    about,
    level: "medium",
    date: dateOf(position.puzzle),
    source,
  };
}
