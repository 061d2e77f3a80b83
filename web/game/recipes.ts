import type { GenerateRequest, Level } from "../generated/messages";
import { type Challenge, findChallenge } from "./catalog";
import { range } from "./moves";

/** All that decides a generated puzzle. */
export type Recipe = Omit<GenerateRequest, "type">;
export type Kind = Omit<Recipe, "seed">;

export const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

const SEEDS = 2 ** 31;
const UNSOLVABLE = "mutilated-chessboard";

const span = (least: number, most: number) => range(most - least + 1).map((step) => least + step);

/** The families that come in sizes. Every other family is a catalogue tiling. */
export const SIZED = {
  regions: { sizes: span(5, 12), usual: 8 },
  queens: { sizes: span(6, 12), usual: 8 },
  edges: { sizes: span(3, 5), usual: 3 },
};

export const isSized = (family: string): family is keyof typeof SIZED =>
  Object.hasOwn(SIZED, family);

export const sizesOf = (family: string): number[] => (isSized(family) ? SIZED[family].sizes : []);

export const usualKind = (family: string, level: Level): Kind => ({
  family,
  size: isSized(family) ? SIZED[family].usual : null,
  level,
});

export const makesChallenges = ({ id, puzzle, source }: Challenge): boolean =>
  !source && puzzle.kind === "tiles" && id !== UNSOLVABLE;

export const withNewSeed = ({ family, size, level }: Kind): Recipe => ({
  family,
  size,
  level,
  seed: Math.floor(Math.random() * SEEDS),
});

export function recipePath({ family, size, level, seed }: Recipe): string {
  return [family, size, level, seed].filter((part) => part !== null).join("/");
}

export function parseRecipe(path: string): Recipe | null {
  const match = /^([^/]+)(?:\/(\d+))?\/([a-z]+)\/(\d+)$/.exec(path);
  if (!match) return null;
  const family = match[1];
  const size = match[2] ? Number(match[2]) : null;
  const level = LEVELS.find((name) => name === match[3]);
  const seed = Number(match[4]);
  const tiling = findChallenge(family);
  // Plain "calendar" is refused, as it would mean another puzzle tomorrow.
  const offered =
    size === null
      ? tiling?.id === family && makesChallenges(tiling)
      : sizesOf(family).includes(size);
  return offered && level && seed < SEEDS ? { family, size, level, seed } : null;
}
