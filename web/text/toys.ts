/** The words for real toys. They load with the shelf, or with a toy's board. */
import { language } from "./language";

export const { toys }: typeof import("./en/toys") = await import(`./${language}/toys.ts`);
