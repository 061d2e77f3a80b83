import { expect, test } from "vitest";
import { type Need, unmet } from "./budget";

const beside = (fixed: number, ...needs: Need[]) => [
  ...unmet([...Array(fixed).fill(undefined), ...needs]),
];

test("the least needed controls give way first", () => {
  expect(beside(6, "putBack", "check", "turn", "turn")).toEqual(["menu"]);
  expect(beside(7, "putBack", "check", "turn", "turn")).toEqual(["menu", "putBack"]);
  expect(beside(8, "putBack", "check", "turn", "turn")).toEqual(["menu", "check", "putBack"]);
});

test("controls for one need go together, and leave their room to a lesser one", () => {
  expect(beside(9, "turn", "turn", "zoom")).toEqual(["menu", "turn"]);
});
