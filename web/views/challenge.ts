import type { Caption } from "../board/tiles";
import { dayCell, daysIn, MONTHS, monthCell } from "../game/calendar";
import { type Challenge, findChallenge } from "../game/catalog";
import type { Daily } from "../game/daily";
import { isSized, type Recipe, recipePath } from "../game/recipes";
import type { Position } from "../generated/messages";
import { text } from "../text";

export function titleOf({ title, size }: Challenge): string {
  return size ? text.play.queensTitle(size) : title;
}

export function familyTitle(family: string): string {
  return isSized(family) ? text.maker.families[family] : (findChallenge(family)?.title ?? family);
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
