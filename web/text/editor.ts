/** The editor's words. They are apart from `text` so that they load only with the editor. */
import { language } from "./language";

export const { editor, pipsEditor }: typeof import("./en/editor") = await import(
  `./${language}/editor.ts`
);
