import type { Challenge } from "../catalog/challenge";
import type { Daily } from "../catalog/daily";
import { familyOf } from "../families";
import type { CatalogId, Level, Position } from "../generated/messages";
import { text } from "../text";

/** A catalogue puzzle's words in the player's language. Other puzzles bring their own. */
export function wordsOf(challenge: Challenge): { title: string; about: string } {
  const { card, source, recipe } = challenge;
  const translated = !source && !recipe && text.puzzles?.[card as CatalogId];
  return translated ? { title: translated[0], about: translated[1] } : challenge;
}

export function titleOf(challenge: Challenge): string {
  return challenge.size ? text.play.queensTitle(challenge.size) : wordsOf(challenge).title;
}

/** A puzzle with one answer, of a known level. */
export function graded(
  id: string,
  title: string,
  { puzzle, given }: Position,
  level: Level,
): Challenge {
  const about = familyOf(puzzle).words.level?.(puzzle, level) || text.maker.about[level];
  return { id, card: id, title, about, level, puzzle, given };
}

export function dailyChallenge(daily: Daily, position: Position, level: Level): Challenge {
  const { name, day } = daily;
  return { ...graded(`daily/${day}/${name}`, text.daily.names[name], position, level), daily };
}
