import type { Caption } from "../board/tiles";
import { dayCell, daysIn, MONTHS, monthCell } from "../game/calendar";
import type { Challenge } from "../game/catalog";
import { text } from "../text";

export function titleOf({ title, size }: Challenge): string {
  return size ? text.play.queensTitle(size) : title;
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
