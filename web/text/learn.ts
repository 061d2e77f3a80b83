/** The Learn view's words. They are apart from `text` so that they load only with the view. */
export { learn } from "./en/learn";
export { lessons } from "./en/lessons";
