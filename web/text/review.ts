/** The words of a game's review. They load only with it. */
import { language } from "./language";

export const { review }: typeof import("./en/review") = await import(`./${language}/review.ts`);
