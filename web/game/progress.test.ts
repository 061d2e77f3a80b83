import { expect, test } from "vitest";
import { Progress } from "./progress";

function storeHolding(value: string) {
  let stored = value;
  return {
    getItem: () => stored,
    setItem(_: string, next: string) {
      stored = next;
    },
  };
}

test("two tabs keep each other's marks", () => {
  const store = storeHolding("[]");
  const [one, other] = [new Progress(() => store), new Progress(() => store)];
  one.markSolved("a");
  other.markSolved("b");
  expect([...new Progress(() => store).solved.value]).toEqual(["a", "b"]);
});

test.each(["{", "null", "[1]"])("the damaged value %s reads as no marks", (value) => {
  expect(new Progress(() => storeHolding(value)).solved.value.size).toBe(0);
});
