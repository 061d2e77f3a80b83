import type { Challenge } from "../../catalog/challenge";
import { familyOf } from "../../families";
import type { PuzzleFile } from "../../generated/messages";
import { fittingCrosses } from "../../storage/fitting";

/** A puzzle from outside the catalogue, ready to play. */
export function fileChallenge(
  { title, about, position }: PuzzleFile,
  source: Challenge["source"],
  id = "",
): Challenge {
  return {
    ...position,
    crosses: fittingCrosses(position),
    id,
    card: id,
    title: title.trim() || familyOf(position.puzzle).words.name(position.puzzle),
    about,
    level: "medium",
    source,
  };
}
