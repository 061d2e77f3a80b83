/** The words of the first screen, the calendar, a daily's result and the wait for a new puzzle. */
import { language } from "./language";

export const { home, days, making }: typeof import("./en/home") = await import(
  `./${language}/home.ts`
);
