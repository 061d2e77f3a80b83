import type { Cell, Move } from "../generated/messages";
import type { CatalogPuzzle } from "./catalog";
import type { Daily } from "./daily";
import type { Endless } from "./endless";
import type { Recipe } from "./recipes";

/** Any puzzle that is ready to play. */
export interface Challenge extends CatalogPuzzle {
  recipe?: Recipe;
  daily?: Daily;
  endless?: Endless;
  /** Set for a puzzle from outside the catalogue. */
  source?: "link" | "own" | "picture";
  /** The player's moves and crosses to start from. */
  moves?: Move[];
  crosses?: Cell[];
  /** Something to know before the first move. */
  caveat?: string;
}
