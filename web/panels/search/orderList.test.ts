import { expect, test } from "vitest";
import { blockOf, orderAt } from "./orderList";

test("a block begins with its prefix, followed by the other pieces in order", () => {
  const { start, size, next } = blockOf(9, [4, 1, 7]);
  expect(size).toBe(720n);
  expect(orderAt(9, start)).toEqual([4, 1, 7, ...next]);
  expect(orderAt(9, start + size - 1n)).toEqual([4, 1, 7, ...next.toReversed()]);
});
