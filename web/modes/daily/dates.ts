import { daysBetween } from "../../catalog/daily";
import { today } from "../../parts/today";
import { language } from "../../text/language";

export const formatDay = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(language, { ...options, timeZone: "UTC" });

/** "Today", "Yesterday" or a short date. */
export function nearDay(day: string): string {
  const gap = daysBetween(today.value, day);
  if (Math.abs(gap) <= 1) {
    const word = new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(gap, "day");
    return word[0].toUpperCase() + word.slice(1);
  }
  const year = day.slice(0, 4) === today.value.slice(0, 4) ? undefined : "numeric";
  return formatDay(day, { day: "numeric", month: "short", year });
}
