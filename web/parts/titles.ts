import type { CatalogPuzzle } from "../catalog/catalog";
import { familyOf } from "../families";
import type { CatalogId, Level, Puzzle, PuzzleFile } from "../generated/messages";
import { text } from "../text";

/** A catalogue puzzle's words in the player's language. */
export function wordsOf(entry: CatalogPuzzle): { title: string; about: string } {
  const [title, about] = text.puzzles?.[entry.card as CatalogId] ?? [entry.title, entry.about];
  return { title, about };
}

export const titleOf = (entry: CatalogPuzzle): string =>
  entry.size ? text.play.queensTitle(entry.size) : wordsOf(entry).title;

export const titleOfFile = ({ title, position: { puzzle } }: PuzzleFile): string =>
  title.trim() || familyOf(puzzle).words.name(puzzle);

/** What to expect of a puzzle with one answer. */
export const aboutLevel = (puzzle: Puzzle, level: Level): string =>
  familyOf(puzzle).words.level?.(puzzle, level) || text.maker.about[level];
