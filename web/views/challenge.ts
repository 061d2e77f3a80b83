import type { Caption } from "../board/tiles";
import { dayCell, daysIn, MONTHS, monthCell } from "../game/calendar";
import { type Challenge, findChallenge } from "../game/catalog";
import type { Daily } from "../game/daily";
import { isSized, type Recipe, recipePath } from "../game/recipes";
import type { CatalogId, Position } from "../generated/messages";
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

export function familyTitle(family: string): string {
  if (isSized(family)) return text.maker.families[family];
  const tiling = findChallenge(family);
  return tiling ? titleOf(tiling) : family;
}

export function generatedChallenge(recipe: Recipe, position: Position, daily?: Daily): Challenge {
  const { family, level } = recipe;
  return {
    id: recipePath(recipe),
    card: family,
    title: daily ? text.daily.names[daily.name] : familyTitle(family),
    about: text.maker.about[level],
    level,
    puzzle: position.puzzle,
    given: position.given,
    date: findChallenge(family)?.date,
    recipe,
    daily,
  };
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
