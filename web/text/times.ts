/** The words for a win's time, which the first board can do without. */
import { language } from "./language";

export const { times }: typeof import("./en/times") = await import(`./${language}/times.ts`);
