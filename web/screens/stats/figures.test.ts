import { expect, test } from "vitest";
import { bestAndUsual, longestRun } from "./figures";

test("the usual time is the median of those that are known", () => {
  expect(bestAndUsual([100, null, 9, 20, 30])).toEqual([9, 25]);
  expect(bestAndUsual([null])).toEqual([null, null]);
});

test("a run goes over the end of a year, and stops at a gap", () => {
  expect(longestRun(["2027-01-03", "2026-12-31", "2027-01-01", "2026-12-30"])).toBe(3);
  expect(longestRun([])).toBe(0);
});
