/** The puzzles that the bank holds for each generator, size and level. */
import { loadPack } from "../../catalog/bank";
import { findChallenge } from "../../catalog/catalog";
import { choiceFor, seriesLike } from "../../catalog/endless";
import { type Choice, parseRecipe, type Recipe, recipePath } from "../../catalog/recipes";
import { positionOf } from "../../families";
import type { Position, Puzzle } from "../../generated/messages";

export interface Ready {
  recipe: Recipe;
  position: Position;
}

/** The calendar's dates share a pack for each month. */
const packOf = ({ generator }: Choice) =>
  `ready/${generator.replace(/^(calendar-\d\d)-\d\d$/, "$1")}`;

/** None if the pack can't be had, since the solver can still make one. */
export async function readyFor(choice: Choice): Promise<Ready[]> {
  const pack = await loadPack(packOf(choice)).catch(() => []);
  return [...pack].flatMap(([key, { code }]) => {
    const recipe = parseRecipe(key);
    if (!recipe || key !== recipePath({ ...choice, seed: recipe.seed })) return [];
    const puzzle = findChallenge(choice.generator)?.puzzle;
    return [{ recipe, position: { puzzle, ...JSON.parse(code), moves: [] } }];
  });
}

/** An endless puzzle has no seed. Its place, counted from here, names its saved game. */
const FIRST_BORROWED = 1_000_000;

const sideOf = (puzzle: Puzzle) =>
  puzzle.kind === "queens"
    ? puzzle.size
    : puzzle.kind === "edges" && Math.sqrt(puzzle.tiles.length);

/** The endless puzzles of this very generator, size and level. */
export async function borrowedFor({ generator, size, level }: Choice): Promise<Ready[]> {
  const choice = { generator, size, level };
  const series = seriesLike(choice);
  if (size === null || choiceFor({ series, level }).generator !== generator) return [];
  const pack = await loadPack(`endless-${series}`).catch(() => []);
  const all = [...pack].flatMap(([, banked], at) =>
    banked.level === level
      ? { recipe: { ...choice, seed: FIRST_BORROWED + at }, position: positionOf(banked.code) }
      : [],
  );
  // Endless play starts at the other end.
  return all.filter(({ position }) => sideOf(position.puzzle) === size).reverse();
}
