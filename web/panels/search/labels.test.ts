import { expect, test } from "vitest";
import { findPuzzle } from "../../catalog/catalog";
import type { Move, TextbookSearch } from "../../generated/messages";
import { shortLabels } from "./labels";
import { keyTo, narratorOf } from "./narration";
import type { TreeNode } from "./tree";

test("long choices are cut, but never so that two look alike", () => {
  const wanted = {
    "sleeping bag": "sleeping bag",
    "sleeping mattress": "sleeping m…",
    sleeping: "sleeping",
    "a stove for the camp": "a stove …",
    "(1, 2)": "1,2",
  };
  expect(Object.fromEntries(shortLabels(Object.keys(wanted)))).toEqual(wanted);
});

function searchOf(id: string): TextbookSearch {
  const position = { puzzle: findPuzzle(id)?.puzzle, given: [], moves: [] };
  return { kind: "position", position, by_columns: false } as unknown as TextbookSearch;
}

const choiceOf = (label: string, move: Move) => ({ label, cell: [0, 0], move });

test("a label such as 1a has a key, and the narration names its piece", () => {
  const [tiling, edges] = [searchOf("pentominoes-6x10"), searchOf("number-edges")];
  const choice = choiceOf("1b", { piece: "F", cells: [[0, 0]] });
  expect(keyTo(tiling, [choice])).toBe("1b = piece F, orientation 2");
  expect(narratorOf(tiling).name({ choice } as TreeNode)).toBe("piece F (1b) on cell 1");
  const tile = choiceOf("12a", { cell: [0, 0], tile: 12, turn: 0 });
  expect(keyTo(edges, [tile])).toBe("12a = tile 12, orientation 1");
  expect(keyTo(searchOf("queens-4"), [choiceOf("1", { cell: [0, 0] })])).toBeUndefined();
});
