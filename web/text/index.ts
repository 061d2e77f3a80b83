/** The page's words, but for those of a few large screens. Only the player's language is downloaded. */
import { language } from "./language";

export const {
  text,
  times,
  toys,
  dialogs,
  teaching,
  techniques,
  insights,
  solids,
  ranges,
  pips,
  pipsHints,
}: typeof import("./en") = await import(`./${language}/index.ts`);
