/** The words of the path's own screens, which load with them. */
import { language } from "./language";

export const { chapters }: typeof import("./en/chapters") = await import(
  `./${language}/chapters.ts`
);
