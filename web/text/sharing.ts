/** The words of links, pasting, export and print. They load only with those screens. */
export { sharing } from "./en/sharing";
