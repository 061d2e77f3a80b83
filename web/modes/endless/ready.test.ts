import { afterEach, expect, test, vi } from "vitest";
import { borrowedFor } from "./ready";

afterEach(() => void vi.unstubAllGlobals());

test("an order borrows only endless puzzles of its own generator, size and level", async () => {
  const { default: pack } = await import("../../../static/bank/endless-regions.json");
  vi.stubGlobal("fetch", async () => Response.json(pack));
  const choice = { generator: "regions", size: 7, level: "easy" } as const;
  const borrowed = await borrowedFor(choice);
  expect(new Set(borrowed.map(({ recipe }) => recipe.seed)).size).toBe(20);
  for (const one of borrowed) {
    expect(one).toMatchObject({ recipe: choice, position: { puzzle: { size: 7 } } });
  }
  expect(await borrowedFor({ ...choice, size: 12 })).toEqual([]);
  expect(await borrowedFor({ ...choice, generator: "queens" })).toEqual([]);
});
