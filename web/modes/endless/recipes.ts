/** What the page knows of a generator, and the puzzles of its kind that the bank holds. */
import { findPuzzle } from "../../catalog/catalog";
import { type Choice, isSized, parseRecipe, type Recipe, recipePath } from "../../catalog/recipes";
import { SERIES, SERIES_NAMES, seriesOf } from "../../families";
import type { Position, SeriesName } from "../../generated/messages";
import { packIfAny } from "../../parts/bank";
import { titleOf } from "../../parts/titles";
import { making } from "../../text/around";
import { packOf } from "./deal";

export interface Made {
  recipe: Recipe;
  position: Position;
}

export function generatorTitle(generator: string): string {
  if (isSized(generator)) return making.generators[generator];
  const tiling = findPuzzle(generator);
  return tiling ? titleOf(tiling) : generator;
}

/** The series whose puzzles are most like this generator's. */
export function seriesLike(generator: string): SeriesName {
  const tiling = findPuzzle(generator);
  const named = SERIES_NAMES.find((name) => SERIES[name].generators.includes(generator));
  return named ?? (tiling && seriesOf(tiling.puzzle)) ?? SERIES_NAMES[0];
}

/** An endless puzzle has no seed. Its place, counted from here, names its saved game. */
const FIRST_ENDLESS_SEED = 1_000_000;

/** The banked puzzles of this very generator, size and level: its own first, then those of endless play. */
export async function* banked({ generator, size, level }: Choice): AsyncGenerator<Made> {
  const choice = { generator, size, level };
  // A calendar's dates share a pack for each month.
  for (const [key, { start }] of await packIfAny(
    `ready/${generator.replace(/(-\d\d)-\d\d$/, "$1")}`,
  )) {
    const recipe = parseRecipe(key);
    if (recipe && key === recipePath({ ...choice, seed: recipe.seed }))
      yield { recipe, position: start() };
  }
  const series = seriesLike(generator);
  if (size === null || SERIES[series].generators[0] !== generator) return;
  const endless = [...(await packIfAny(packOf(series))).values()];
  // Endless play starts at the other end.
  for (const [at, entry] of [...endless.entries()].reverse()) {
    const position = entry.level === level && entry.start();
    if (position && SERIES[series].size?.(position.puzzle) === size)
      yield { recipe: { ...choice, seed: FIRST_ENDLESS_SEED + at }, position };
  }
}
