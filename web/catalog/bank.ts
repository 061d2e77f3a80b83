/** The puzzles that were made ahead of time. `docs/hints.md` describes the packs. */
import type { Level } from "../generated/messages";

export const SERIES = ["regions", "stars", "tiles", "edges"] as const;

export type Series = (typeof SERIES)[number];

export interface Banked {
  level: Level;
  /** `positionOf`, in `families/`, reads it. */
  code: string;
}

/** By key, in the order of the file. */
export type Pack = ReadonlyMap<string, Banked>;

interface PackFile {
  version: number;
  puzzles: Record<string, [Level, string]>;
}

const packs = new Map<string, Promise<Pack>>();

async function fetchPack(name: string): Promise<Pack> {
  const response = await fetch(`bank/${name}.json`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const { version, puzzles }: PackFile = await response.json();
  if (version !== 1) throw new Error(`${name}: version ${version}`);
  return new Map(Object.entries(puzzles).map(([key, [level, code]]) => [key, { level, code }]));
}

/** Fetches a pack once. A failure is not remembered, so asking again tries again. */
export function loadPack(name: string): Promise<Pack> {
  const pack = packs.get(name) ?? fetchPack(name);
  packs.set(name, pack);
  pack.catch(() => packs.delete(name));
  return pack;
}
