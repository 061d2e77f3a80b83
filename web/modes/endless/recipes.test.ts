import { expect, test } from "vitest";
import "../../app/page.test-helper";
import type { Choice } from "../../catalog/recipes";
import { banked, type Made } from "./recipes";

/** Those that come from endless play, which have seeds from a million on. */
async function borrowedFor(choice: Choice): Promise<Made[]> {
  const all: Made[] = [];
  for await (const made of banked(choice)) all.push(made);
  return all.filter(({ recipe }) => recipe.seed >= 1_000_000);
}

test("an order borrows only endless puzzles of its own generator, size and level", async () => {
  const choice = { generator: "regions", size: 7, level: "easy" } as const;
  const borrowed = await borrowedFor(choice);
  expect(new Set(borrowed.map(({ recipe }) => recipe.seed)).size).toBe(20);
  for (const one of borrowed) {
    expect(one).toMatchObject({ recipe: choice, position: { puzzle: { size: 7 } } });
  }
  expect(await borrowedFor({ ...choice, size: 12 })).toEqual([]);
  expect(await borrowedFor({ ...choice, generator: "queens" })).toEqual([]);
});
