import type { CatalogId } from "../../generated/messages";

/** The names on the boxes, by each toy's first board. */
export const SOLD_AS: Partial<Record<CatalogId, string[]>> = {
  "twelve-pieces": ["Kanoodle", "Lonpos"],
  "twelve-more-pieces": ["IQ Puzzler Pro"],
  "seven-blockers": ["The Genius Square"],
  calendar: ["DragonFjord A-Puzzle-A-Day"],
  "pentomino-rows": ["Katamino"],
  "soma-cube": ["Soma"],
  "thirteen-cube": ["Bedlam Cube"],
  "twelve-cube": ["Tetris Cube"],
};

export const TILES_SOLD_AS = ["Scramble Squares"];
