/** The puzzles that the bank holds for each generator at its usual size. */
import { loadPack } from "../../catalog/bank";
import { findChallenge } from "../../catalog/catalog";
import { type Choice, parseRecipe, type Recipe, recipePath } from "../../catalog/recipes";
import type { Position } from "../../generated/messages";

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
