/** The editor's words. They are apart from `text` so that they load only with the editor. */
export { editor } from "./en/editor";
