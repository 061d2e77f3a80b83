/** The gallery's words for the player's own puzzles. */
export { own } from "./en/own";
