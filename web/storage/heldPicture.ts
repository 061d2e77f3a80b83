/** Holds the picture in a tab's preview over a reload. Where storage refuses, a reload loses it. */
import type { Sighting } from "../generated/messages";
import { parsed } from "./kind";

// `shareTarget.ts` has these two names as well.
const CACHE = "promising.pictures.v1";
const SHARED = "shared";

const NOTE_KEY = "promising.picture.v1";
const LONGEST_HELD_MILLISECONDS = 3600_000;

export interface Held {
  /** When it was brought, in milliseconds since 1970. */
  id: number;
  file: Blob;
  /** With the player's corrections. Null if no board was found, and missing until it is read. */
  sighting?: Sighting | null;
  /** Where the picture has several. The sighting is null until one is chosen. */
  boards?: Sighting[];
}

const addressOf = (id: number | string) => new URL(`held/${id}`, document.baseURI);

async function quietly<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

// One at a time, so that letting go never overtakes holding.
let queue: Promise<unknown> = Promise.resolve();

function inCache<T>(work: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  const done = queue.then(() => quietly(async () => work(await caches.open(CACHE))));
  queue = done;
  return done;
}

export function note({ id, sighting, boards }: Held): void {
  void quietly(() => sessionStorage.setItem(NOTE_KEY, JSON.stringify({ id, sighting, boards })));
}

/** Keeps the picture until the returned function is called. Those of closed tabs go too. */
export function hold({ id, file }: Held): () => void {
  void inCache(async (cache) => {
    for (const key of await cache.keys()) {
      const brought = Number(key.url.split("/").at(-1));
      if (id - brought > LONGEST_HELD_MILLISECONDS) await cache.delete(key);
    }
    await cache.put(addressOf(id), new Response(file));
  });
  return () => void inCache((cache) => cache.delete(addressOf(id)));
}

async function fileAt(cache: Cache, id: number | string): Promise<Blob | undefined> {
  const response = await cache.match(addressOf(id));
  // A copy in memory outlasts the entry.
  return response && new Blob([await response.arrayBuffer()]);
}

export const takeShared = (): Promise<Held | undefined> =>
  inCache(async (cache) => {
    const file = await fileAt(cache, SHARED);
    await cache.delete(addressOf(SHARED));
    return file && { id: Date.now(), file };
  });

/** What this tab held before its reload. */
export const recall = (): Promise<Held | undefined> =>
  inCache(async (cache) => {
    const noted = parsed(sessionStorage.getItem(NOTE_KEY)) as Omit<Held, "file">;
    const file = await fileAt(cache, noted.id);
    return file && { ...noted, file };
  });
