/** The path's words for the home screen, which load with it. */
import { language } from "./language";

export const { path }: typeof import("./en/path") = await import(`./${language}/path.ts`);
