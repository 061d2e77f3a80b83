import { findPuzzle } from "../catalog/catalog";
import { Game } from "../core/game";
import type { Desk } from "../desk/desk";
import { blankFile, draftOf } from "../desk/desk";
import type { Move, Puzzle, PuzzleFile } from "../generated/messages";
import { familyOf } from ".";
import { desk as edges } from "./edges/desk";
import { desk as pips } from "./pips/desk";
import { desk as queens } from "./queens/desk";
import { desk as tiles } from "./tiling/desk";

const DESKS: Record<string, Desk> = { queens, tiles, edges, pips };

export const BLANKS = {
  queens: "queens-8",
  regions: "regions-6",
  edges: "heads-and-tails",
  square: "first-tiling",
  hex: "tetrahexes",
  triangle: "hexiamonds",
  cube: "soma-cube",
};

export function blank(name: keyof typeof BLANKS) {
  const { puzzle } = findPuzzle(BLANKS[name]);
  return blankFile(DESKS[puzzle.kind], puzzle);
}

export const opened = (file: PuzzleFile) => draftOf(DESKS[file.position.puzzle.kind], file);

export const gameOf = (puzzle: Puzzle, given: Move[] = []) =>
  new Game(familyOf(puzzle).rules, puzzle, given);
