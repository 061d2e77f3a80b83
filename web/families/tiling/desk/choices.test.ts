import { expect, test } from "vitest";
import type { TilesPuzzle } from "../../../generated/messages";
import { choicesRequest, describeSearch, withChoice } from "./choices";
import type { TilingDraft } from "./edits";

const across = (length: number) => Array.from({ length }, (_, column) => [0, column]);

const puzzle: TilesPuzzle = {
  kind: "tiles",
  grid: "square",
  turns: "rotate",
  gaps: true,
  spares: true,
  board: across(5),
  pieces: [{ name: "I", cells: across(3), copies: 2 }],
  colours: { I: "#ff8800" },
};
const shapes = [
  { name: "I", cells: across(3) },
  { name: "D", cells: across(2) },
];

test("taking a choice makes the very puzzle that was proved to have one answer", () => {
  const given = [{ piece: "I", cells: across(3) }];
  const draft: TilingDraft = { title: "", about: "", puzzle, given, moves: [], frame: [1, 5] };
  const taken = withChoice(draft, shapes);
  expect(taken.puzzle).toEqual(choicesRequest(puzzle, shapes).puzzle);
  expect(taken.puzzle).toMatchObject({ turns: "rotate", gaps: false, spares: false });
  expect(taken.given).toEqual([]);
});

test.each([
  [0, true, true, false, "No choice from this set"],
  [2, true, true, false, "2 choices. There are no others."],
  [2, false, true, false, "stopped at 2 choices"],
  [1, false, false, true, "stopped at 1 choice."],
  [0, false, true, false, "There may still be some"],
  [2, false, false, false, "Searching"],
])("%i found, complete %s, done %s, cancelled %s", (found, complete, done, cancelled, words) => {
  const answer = { choices: Array(found).fill(["I"]), progress: 0, complete };
  expect(describeSearch({ done, answer }, cancelled)).toContain(words);
});
