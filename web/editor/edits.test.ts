import { expect, test } from "vitest";
import { allChallenges } from "../game/catalog";
import { finished, isDraft, lackOf, toCorner } from "../game/drafts";
import { formKey } from "../game/grids";
import { rectangle } from "../game/moves";
import type { EdgesPuzzle, Puzzle, QueensPuzzle, TilesPuzzle } from "../generated/messages";
import { blankFile, type Draft, draftOf, fileOf, isTooLarge, type Kind } from "./draft";
import * as edges from "./edges";
import * as queens from "./queens";
import * as tiles from "./tiles";
import { Workbench } from "./workbench";

const blank = <P extends Puzzle>(kind: Kind) => draftOf(blankFile(kind)) as Draft<P>;

function withGivenDomino(): Draft<TilesPuzzle> {
  const cells = rectangle(1, 2);
  const draft = tiles.withMorePieces(blank("square"), [{ name: "D", cells }]);
  return { ...draft, given: [{ piece: "D", cells }] };
}

test("every catalogue puzzle opens as a finished draft", () => {
  for (const { title, puzzle, given } of allChallenges()) {
    const draft = draftOf({ title, about: "", position: { puzzle, given, moves: [] } });
    expect([isTooLarge(draft), isDraft(finished(fileOf(draft)))], title).toEqual([false, true]);
  }
});

test("a stroke is one step, and a change of nothing is none", () => {
  const bench = new Workbench(blank<TilesPuzzle>("square"));
  const rubOut = (column: number, stroke: string) =>
    bench.change((draft) => tiles.painted(draft, null, [0, column], false), stroke);
  for (const column of [0, 1, 2]) rubOut(column, "first");
  rubOut(0, "second");
  bench.undo();
  expect([bench.puzzle.value.board.length, bench.canUndo.value]).toEqual([60, false]);
  bench.redo();
  rubOut(3, "first");
  bench.undo();
  expect(bench.puzzle.value.board.length).toBe(57);
});

test("a resized queens board keeps what still fits", () => {
  let draft = queens.withSize(blank<QueensPuzzle>("regions"), 3);
  draft = queens.painted(draft, { paints: "region", name: "B" }, [0, 1], true);
  draft = queens.painted(draft, { paints: "queen" }, [2, 2], true);
  expect(lackOf(draft.puzzle)).toEqual({ code: "regions", painted: 2, needed: 3 });
  draft = queens.withSize(draft, 2);
  expect([draft.puzzle.regions?.join(" "), draft.given]).toEqual(["A,B A,A", []]);
  expect([lackOf(draft.puzzle), queens.nextRegion(draft.puzzle)]).toEqual([null, null]);
});

test("a block replaces a queen", () => {
  const crowned = queens.painted(blank("queens"), { paints: "queen" }, [1, 1], true);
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
  const holed = tiles.painted(blank("cube"), null, [1, 1, 1], false);
  expect(tiles.withFrame(holed, [4, 3, 3]).puzzle.board).toHaveLength(35);
});

test("trimming keeps the way that triangles point", () => {
  const cells = [3, 4].map((column) => [2, column]);
  const slid = cells.map(toCorner("triangle", cells));
  expect([slid[0], formKey("triangle", slid)]).toEqual([[0, 1], formKey("triangle", cells)]);
});

test("the labels on offer hold those in use, and keep their order as more are used", () => {
  const draft = blank<EdgesPuzzle>("edges");
  const offered = (label: string) =>
    edges.labelGroups(edges.withLabel(draft, 5, label).puzzle, 3).join(" ");
  expect(["", "C", "q", "2"].map(offered)).toEqual([
    "A,a B,b C,c",
    "A,a B,b C,c",
    "A,a B,b Q,q",
    "1 2 3",
  ]);
});
