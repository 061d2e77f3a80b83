/** The words of a game's review, and of the statistics. They load only with those. */
import { language } from "./language";

export const { review, stats }: typeof import("./en/review") = await import(
  `./${language}/review.ts`
);
