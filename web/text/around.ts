/** The words around a game: of the modes, the review and the statistics. A board loads without them. */
import { language } from "./language";

export const {
  home,
  seriesWords,
  days,
  making,
  path,
  chapters,
  review,
  stats,
}: typeof import("./en/around") = await import(`./${language}/around.ts`);
