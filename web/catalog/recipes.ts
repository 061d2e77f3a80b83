import limits from "../generated/limits.json";
import type { GenerateRequest, Level } from "../generated/messages";
import type { CatalogPuzzle } from "./catalog";
import { findPuzzle, isExhibit } from "./catalog";

/** All that decides a generated puzzle. */
export type Recipe = Omit<GenerateRequest, "type">;
export type Choice = Omit<Recipe, "seed">;

export const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

export const SEEDS = 2 ** 31;

/** The generators that take a size. Every other one is named by a catalogue tiling. */
export const SIZED = limits.generators;

const TILING_LEVELS = new Map(Object.entries(limits.challengeLevels));

export const isSized = (generator: string): generator is keyof typeof SIZED =>
  Object.hasOwn(SIZED, generator);

const offersOf = (generator: string) => (isSized(generator) ? SIZED[generator].sizes : []);

export const sizesOf = (generator: string): number[] => offersOf(generator).map(({ size }) => size);

export function levelsOf({ generator, size }: Choice): Level[] {
  const offer = offersOf(generator).find((each) => each.size === size);
  const levels = offer?.levels ?? TILING_LEVELS.get(generator);
  return LEVELS.filter((level) => levels?.includes(level) ?? true);
}

/** A size that lacks the chosen level gets the nearest that it has. */
export function withKnownLevel(choice: Choice): Choice {
  const gap = (level: Level) => Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(choice.level));
  const [level] = levelsOf(choice).sort((a, b) => gap(a) - gap(b));
  return { ...choice, level };
}

export const usualChoice = (generator: string, level: Level): Choice => ({
  generator,
  size: isSized(generator) ? SIZED[generator].usual : null,
  level,
});

export const makesChallenges = (entry: CatalogPuzzle): boolean =>
  entry.puzzle.kind === "tiles" &&
  !isExhibit(entry) &&
  (entry.toy?.challenges ?? !entry.toy?.set_up);

export function recipePath({ generator, size, level, seed }: Recipe): string {
  return [generator, size, level, seed].filter((part) => part !== null).join("/");
}

export function parseRecipe(path: string): Recipe | null {
  const match = /^([^/]+)(?:\/(\d+))?\/([a-z]+)\/(\d+)$/.exec(path);
  if (!match) return null;
  const generator = match[1];
  const size = match[2] ? Number(match[2]) : null;
  const level = LEVELS.find((name) => name === match[3]);
  const seed = Number(match[4]);
  const tiling = findPuzzle(generator);
  // Plain "calendar" is refused, as it would mean another puzzle tomorrow.
  const offered =
    size === null
      ? tiling?.id === generator && makesChallenges(tiling)
      : sizesOf(generator).includes(size);
  return offered && level && seed < SEEDS ? { generator, size, level, seed } : null;
}
