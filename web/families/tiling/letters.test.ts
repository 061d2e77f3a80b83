import { expect, test } from "vitest";
import { allPuzzles } from "../../catalog/catalog";
import { labelled } from "../../parts/cellNames";
import { describeMove } from "..";
import { ownColour } from "./colours";
import {
  isFreeName,
  painted,
  type TilingDraft,
  withBeads,
  withMorePieces,
  withoutPiece,
  withPiece,
} from "./desk/edits";
import { shownName } from "./letters";
import { piecesOf } from "./pieces";
import { toy } from "./tapping.test-helper";

const BEADS = ["twelve-pieces", "bead-triangle", "bead-pyramid"];

test.each(BEADS)("%s shows the booklet's letters, and keeps its own names", (id) => {
  const puzzle = structuredClone(toy(id));
  const names = [...piecesOf(puzzle).stock.keys()];
  expect(names.join("")).toBe("JPLYNCVWUIOX");
  expect(names.map((name) => shownName(puzzle, name)).join("")).toBe("ABCDEFGHIJKL");
  const orange = { name: "A", look: { called: "orange" } };
  expect(labelled(puzzle, { kind: "piece", name: "J" })).toMatchObject(orange);
  expect(describeMove(puzzle, { piece: "J", cells: puzzle.board.slice(0, 4) })).toMatch(/^piece A/);
});

test("no other puzzle has other letters", () => {
  const lettered = allPuzzles().filter(
    ({ puzzle }) =>
      puzzle.kind === "tiles" && puzzle.pieces.some(({ name }) => shownName(puzzle, name) !== name),
  );
  expect(lettered.map(({ id }) => id)).toEqual(BEADS);
});

const beads = toy("twelve-pieces");
const [first, last] = ["J", "X"].map((name) => beads.pieces.findIndex((one) => one.name === name));
const EDITS: Record<string, (draft: TilingDraft) => TilingDraft> = {
  "a new name": (draft) => withPiece(draft, last, { name: "P" }),
  "a new cell": (draft) => painted(draft, last, [0, 0], true),
  "a new piece": (draft) => withMorePieces(draft, [{ cells: [[0, 0]] }]),
  "a piece less": (draft) => withoutPiece(draft, last),
  "plain pieces": (draft) => withBeads(draft, false),
};

test.each(Object.keys(EDITS))("in the editor, the letters outlast %s", (edit) => {
  const { cells } = beads.pieces[first];
  const draft = {
    puzzle: beads,
    frame: [5, 11],
    given: [{ piece: "J", cells }],
    moves: [],
    crosses: [],
  };
  const { puzzle, given } = EDITS[edit](draft);
  expect(given).toEqual([{ piece: "A", cells }]);
  expect(shownName(puzzle, "A")).toBe("A");
  expect(ownColour(puzzle, "A")).toBe(ownColour(beads, "J"));
  expect(new Set(puzzle.pieces.map(({ name }) => name)).size).toBe(puzzle.pieces.length);
});

test("a name is free if no other piece shows it", () => {
  expect(["A", "P"].map((name) => isFreeName(beads, last, name))).toEqual([false, true]);
});
