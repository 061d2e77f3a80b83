import { findChallenge } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import type { Endless } from "../../catalog/endless";
import { isSized, type Recipe, recipePath } from "../../catalog/recipes";
import type { Position } from "../../generated/messages";
import { hashOf } from "../../storage/identity";
import { text } from "../../text";
import { making } from "../../text/home";
import { graded, titleOf } from "../challenge";

export function generatorTitle(generator: string): string {
  if (isSized(generator)) return making.generators[generator];
  const tiling = findChallenge(generator);
  return tiling ? titleOf(tiling) : generator;
}

export function generatedChallenge(recipe: Recipe, position: Position): Challenge {
  const { generator, level } = recipe;
  return {
    ...graded(recipePath(recipe), generatorTitle(generator), position, level),
    card: generator,
    recipe,
  };
}

export function endlessChallenge(endless: Endless, position: Position): Challenge {
  const title = text.maker.series[endless.series];
  return { ...graded(`endless/${hashOf(position)}`, title, position, endless.level), endless };
}
