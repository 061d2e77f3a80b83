/** The words of links, pasting, export and print. They load only with those screens. */
import { language } from "./language";

export const { sharing }: typeof import("./en/sharing") = await import(`./${language}/sharing.ts`);
