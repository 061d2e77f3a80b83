/** The Learn view's words. They are apart from `text` so that they load only with the view. */
import { language } from "./language";

export const { learn, lessons }: typeof import("./en/learn") = await import(
  `./${language}/learn.ts`
);
