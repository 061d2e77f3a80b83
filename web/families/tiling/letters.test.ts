import { expect, test } from "vitest";
import { allPuzzles } from "../../catalog/catalog";
import { labelled } from "../../parts/cellNames";
import { describeMove } from "..";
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
