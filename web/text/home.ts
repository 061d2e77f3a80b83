/** The words of the first screen, the calendar and a daily's result. They load only with those. */
import { language } from "./language";

export const { home, days }: typeof import("./en/home") = await import(`./${language}/home.ts`);
