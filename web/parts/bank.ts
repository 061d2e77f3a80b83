/** The puzzles that were made ahead of time. `docs/hints.md` describes the packs. */
import { findPuzzle } from "../catalog/catalog";
import { positionOf } from "../families";
import type { Level, Position } from "../generated/messages";

export interface Banked {
  level: Level;
  /** Reads the puzzle from its code, which is slow for a whole pack. */
  start(): Position;
}

/** By key, in the order of the file. */
export type Pack = ReadonlyMap<string, Banked>;

interface PackFile {
  version: number;
  puzzles: Record<string, [Level, string]>;
}

/** A recipe's code is JSON. It leaves out the puzzle if the key starts with its catalogue id. */
const read = (key: string, code: string): Position =>
  code.startsWith("{")
    ? { puzzle: findPuzzle(key.split("/")[0])?.puzzle, ...JSON.parse(code), moves: [] }
    : positionOf(code);

const packs = new Map<string, Promise<Pack>>();

async function fetchPack(name: string, options?: RequestInit): Promise<Pack> {
  const response = await fetch(`bank/${name}.json`, options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const { version, puzzles }: PackFile = await response.json();
  if (version !== 1) throw new Error(`${name}: version ${version}`);
  return new Map(
    Object.entries(puzzles).map(([key, [level, code]]) => [
      key,
      { level, start: () => read(key, code) },
    ]),
  );
}

/** A failure is not remembered, so asking again tries again. */
function remember(name: string, pack: Promise<Pack>): Promise<Pack> {
  packs.set(name, pack);
  pack.catch(() => packs.delete(name));
  return pack;
}

/** Fetches a pack once. */
export const loadPack = (name: string): Promise<Pack> =>
  packs.get(name) ?? remember(name, fetchPack(name));

/** Packs grow, so one that lacks the key may be an older copy from the browser's cache. */
export async function loadBanked(name: string, key: string): Promise<Banked | undefined> {
  const banked = (await loadPack(name)).get(key);
  return banked ?? (await remember(name, fetchPack(name, { cache: "reload" }))).get(key);
}

/** For a screen that can do without it. */
export const packIfAny = (name: string): Promise<Pack> => loadPack(name).catch(() => new Map());
