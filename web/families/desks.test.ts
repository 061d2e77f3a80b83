import { expect, test } from "vitest";
import { allPuzzles } from "../catalog/catalog";
import { rectangle } from "../core/cells";
import type { Draft } from "../desk/draft";
import { fileOf } from "../desk/draft";
import { Edits } from "../desk/edits";
import type { TilesPuzzle } from "../generated/messages";
import { GRIDS } from "../grids";
import { formKey, toCorner } from "../grids/shapes";
import { finished, isDraft, isFinished } from "../storage/drafts";
import * as edges from "./edges/desk/edits";
import { blank, opened } from "./puzzles.test-helper";
import { desk } from "./queens/desk";
import * as queens from "./queens/desk/edits";
import * as tiles from "./tiling/desk/edits";

const blankDraft = (name) => opened(blank(name));

function withGivenDomino(): Draft<TilesPuzzle> {
  const cells = rectangle(1, 2);
  const draft = tiles.withMorePieces(blankDraft("square"), [{ name: "D", cells }]);
  return { ...draft, given: [{ piece: "D", cells }] };
}

test("every catalogue puzzle opens as a finished draft", () => {
  for (const { title, puzzle, given } of allPuzzles()) {
    const draft = opened({ title, about: "", position: { puzzle, given, moves: [] } });
    expect(isDraft(finished(fileOf(draft))), title).toBe(true);
  }
});

test("a stroke is one step, and a change of nothing is none", () => {
  const edits = new Edits(blankDraft("square"));
  const rubOut = (column: number, stroke: string) =>
    edits.change((draft) => tiles.painted(draft, null, [0, column], false), stroke);
  for (const column of [0, 1, 2]) rubOut(column, "first");
  rubOut(0, "second");
  edits.undo();
  expect([edits.puzzle.value.board.length, edits.canUndo.value]).toEqual([60, false]);
  edits.redo();
  rubOut(3, "first");
  edits.undo();
  expect(edits.puzzle.value.board.length).toBe(57);
});

test("a resized queens board keeps what still fits", () => {
  let draft = queens.withSize(blankDraft("regions"), 3);
  draft = queens.painted(draft, { paints: "region", name: "B" }, [0, 1], true);
  draft = queens.painted(draft, { paints: "queen" }, [2, 2], true);
  expect(desk.describeLack(draft.puzzle)).toMatch(/^2 of 3 regions/);
  draft = queens.withSize(draft, 2);
  expect([draft.puzzle.regions?.join(" "), draft.given]).toEqual(["A,B A,A", []]);
  expect([isFinished(draft.puzzle), queens.nextRegion(draft.puzzle)]).toEqual([true, null]);
});

test("a block replaces a queen", () => {
  const crowned = queens.painted(blankDraft("queens"), { paints: "queen" }, [1, 1], true);
  const { puzzle, given } = queens.painted(crowned, { paints: "blocked" }, [1, 1], true);
  expect([puzzle.blocked, given]).toEqual([[[1, 1]], []]);
});

test("a given follows its piece's name, and goes when it no longer fits", () => {
  const draft = withGivenDomino();
  expect(tiles.withPiece(draft, 0, { name: "E" }).given).toMatchObject([{ piece: "E" }]);
  expect(tiles.painted(draft, null, [5, 5], false).given).toHaveLength(1);
  const spoilt = [
    tiles.painted(draft, null, [0, 0], false),
    tiles.painted(draft, 0, [0, 2], true),
    tiles.withPiece(draft, 0, { cells: [] }),
    tiles.withoutPiece(draft, 0),
  ];
  expect(spoilt.flatMap(({ given }) => given)).toEqual([]);
});

test("new pieces never share a name", () => {
  const { puzzle } = tiles.withMorePieces(withGivenDomino(), [
    { name: "D", cells: [] },
    { cells: [] },
  ]);
  expect(puzzle.pieces.map(({ name }) => name)).toEqual(["D", "D2", "A"]);
  const free = ["D", "D2", "", "\n"].map((name) => tiles.isFreeName(puzzle, 0, name));
  expect(free).toEqual([true, false, false, false]);
});

test("a larger frame keeps the holes, and fills what is new", () => {
  const holed = tiles.painted(blankDraft("cube"), null, [1, 1, 1], false);
  expect(tiles.withFrame(holed, [4, 3, 3]).puzzle.board).toHaveLength(35);
});

test("trimming keeps the way that triangles point", () => {
  const cells = [3, 4].map((column) => [2, column]);
  const slid = cells.map(toCorner(GRIDS.triangle, cells));
  expect([slid[0], formKey(GRIDS.triangle, slid)]).toEqual([
    [0, 1],
    formKey(GRIDS.triangle, cells),
  ]);
});

test("the labels on offer hold those in use, and keep their order as more are used", () => {
  const draft = blankDraft("edges");
  const offered = (label: string) =>
    edges.labelGroups(edges.withLabel(draft, 5, label).puzzle, 3).join(" ");
  expect(["", "C", "q", "2"].map(offered)).toEqual([
    "A,a B,b C,c",
    "A,a B,b C,c",
    "A,a B,b Q,q",
    "1 2 3",
  ]);
});
