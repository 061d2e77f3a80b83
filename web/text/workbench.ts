/** The words of the lessons in which a student writes Python. */
import { language } from "./language";

export const { workbench }: typeof import("./en/workbench") = await import(
  `./${language}/workbench.ts`
);
