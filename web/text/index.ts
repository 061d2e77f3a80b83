/** The words of the gallery and the play screen. Only the player's language is downloaded. */
import { language } from "./language";

export const { text }: typeof import("./en") = await import(`./${language}/index.ts`);
