import { expect, test } from "vitest";
import { corrector } from ".";
import {
  MARKS,
  markAt,
  type Read,
  settled,
  withMark,
  withNewRegion,
  withRegion,
} from "./corrections";

const READ: Read = {
  puzzle: {
    kind: "queens",
    size: 3,
    blocked: [],
    regions: ["ABB", "BBB", "CCC"].map((row) => [...row]),
    colours: { A: "#aa0000", B: "#00bb00", C: "#0000cc" },
  },
  given: [],
  moves: [{ cell: [0, 0] }],
  crosses: [[1, 1]],
};

test.each(MARKS)("a cell has one mark at a time: %s", (mark) => {
  const changed = withMark(withMark(READ, [0, 0], mark) as Read, [1, 1], mark) as Read;
  expect(markAt(changed, [1, 1])).toBe(mark);
  expect(changed.moves.length + (changed.crosses?.length ?? 0)).toBe(mark === "empty" ? 0 : 2);
});

test("a region that was lost comes back in the picture's colour, and is lettered by its place", () => {
  const merged = withRegion(READ, [0, 0], "B");
  expect(corrector.lack(merged.puzzle)).toContain("needs 3 regions, and has only 2");
  expect(corrector.lack(withNewRegion(READ, [1, 1], "#111111").puzzle)).toContain("but has 4");
  expect(settled(withNewRegion(merged, [1, 2], "#111111")).puzzle).toEqual({
    ...READ.puzzle,
    regions: ["AAA", "AAB", "CCC"].map((row) => [...row]),
    colours: { A: "#00bb00", B: "#111111", C: "#0000cc" },
  });
});
