import type { Caption } from "../board/Scene";
import { dayCell, daysIn, MONTHS, monthCell } from "../catalog/calendar";
import { findChallenge } from "../catalog/catalog";
import type { Challenge } from "../catalog/challenge";
import type { Daily } from "../catalog/daily";
import type { Endless } from "../catalog/endless";
import { isSized, type Recipe, recipePath } from "../catalog/recipes";
import { familyOf } from "../families";
import type { CatalogId, Level, Position } from "../generated/messages";
import { hashOf } from "../storage/identity";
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

export function generatorTitle(generator: string): string {
  if (isSized(generator)) return text.maker.generators[generator];
  const tiling = findChallenge(generator);
  return tiling ? titleOf(tiling) : generator;
}

/** A puzzle with one answer, of a known level. */
function graded(id: string, title: string, { puzzle, given }: Position, level: Level): Challenge {
  const about = familyOf(puzzle).words.level?.(puzzle, level) || text.maker.about[level];
  return { id, card: id, title, about, level, puzzle, given };
}

export function generatedChallenge(recipe: Recipe, position: Position): Challenge {
  const { generator, level } = recipe;
  return {
    ...graded(recipePath(recipe), generatorTitle(generator), position, level),
    card: generator,
    date: findChallenge(generator)?.date,
    recipe,
  };
}

export function dailyChallenge(daily: Daily, position: Position, level: Level): Challenge {
  const { name, day } = daily;
  return { ...graded(`daily/${day}/${name}`, text.daily.names[name], position, level), daily };
}

export function endlessChallenge(endless: Endless, position: Position): Challenge {
  const title = text.maker.series[endless.series];
  return { ...graded(`endless/${hashOf(position)}`, title, position, endless.level), endless };
}

export function captionsOf({ date }: Challenge): Caption[] {
  if (!date) return [];
  return [
    ...MONTHS.map((month) => ({
      cell: monthCell(month),
      text: text.month(month, "short"),
      window: month === date.month,
    })),
    ...daysIn(1).map((day) => ({
      cell: dayCell(day),
      text: text.number(day),
      window: day === date.day,
    })),
  ];
}
