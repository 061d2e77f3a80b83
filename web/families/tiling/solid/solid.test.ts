import { expect, test } from "vitest";
import { cellKey, rectangle } from "../../../core/cells";
import { range } from "../../../core/lists";
import type { Cell, GridName, PieceMove, TilesPuzzle } from "../../../generated/messages";
import { bodyOf } from "../../../grids/grid";
import { project } from "../../../grids/points";
import { gridOf } from "../rules";
import { seenFrom } from "./Solid";
import type { Showing } from "./scene";
import { cellSeenAt, frameOf, middleOf, sceneOf, withAdviceInView } from "./scene";

const move = (piece: string, list: string): PieceMove => ({
  piece,
  cells: list.split(" ").map((cell) => [...cell].map(Number)),
});

const stack = (sides: number[]): Cell[] =>
  sides.flatMap((side, layer) => rectangle(side, side).map((cell) => [layer, ...cell]));

const puzzleOf = (grid: GridName, board: Cell[], moves: PieceMove[] = []): TilesPuzzle => ({
  kind: "tiles",
  grid,
  board,
  pieces: moves.map(({ piece, cells }) => ({ name: piece, cells, copies: 1 })),
  turns: "rotate",
  gaps: false,
  spares: false,
});

const CUBE = puzzleOf("cube", stack([4, 4, 4, 4]));
const PYRAMID = puzzleOf("ball", stack([5, 4, 3, 2, 1]));

function tap(
  puzzle: TilesPuzzle,
  showing: Showing,
  cell: Cell,
  view = bodyOf(gridOf(puzzle)).firstView,
) {
  const grid = gridOf(puzzle);
  const blocks = seenFrom(grid, sceneOf(puzzle, showing), view);
  return cellSeenAt(grid, blocks, view, project(bodyOf(grid).place(cell), view).at);
}

test.each([CUBE, PYRAMID])("peeling lets a tap reach every empty $grid", (puzzle) => {
  for (const cell of puzzle.board) {
    expect(tap(puzzle, { placed: [], layers: cell[0] + 1 }, cell)).toEqual(cell);
  }
});

test.each([CUBE, PYRAMID])(
  "a tap finds the $grid in front, and nothing beside the solid",
  (puzzle) => {
    const placed = [{ piece: "A", cells: puzzle.board }];
    const full = puzzleOf(puzzle.grid, puzzle.board, placed);
    expect(tap(full, { placed }, [0, 1, 2], { turn: 0, tilt: 0 })).toEqual(
      puzzle === CUBE ? [0, 3, 2] : [0, 4, 2],
    );
    expect(tap(full, { placed }, [0, 1, 2], { turn: Math.PI, tilt: 0 })).toEqual([0, 0, 2]);
    expect(tap(full, { placed }, [0, 0, 9])).toBeNull();
  },
);

test("a cube covers its corners, and a ball does not", () => {
  const front = { turn: 0, tilt: 0 };
  const covers = (puzzle: TilesPuzzle, x: number) =>
    bodyOf(gridOf(puzzle)).covers(front, [x, 0.45]);
  expect([covers(CUBE, 0.45), covers(CUBE, 0.55), covers(PYRAMID, 0.45)]).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([CUBE, PYRAMID])("no $grid leaves the frame as the solid turns", (puzzle) => {
  const grid = gridOf(puzzle);
  for (const view of rectangle(12, 5).map(([turn, tilt]) => ({ turn, tilt: tilt * 0.7 - 1.4 }))) {
    const { x, y, width, height } = frameOf(grid, puzzle.board, view, 0);
    const [left, top] = project(middleOf(grid, puzzle.board), view).at;
    const outside = seenFrom(grid, sceneOf(puzzle, { placed: [] }), view).filter(
      ({ at }) =>
        Math.abs(at[0] - left - x - width / 2) > width / 2 - 0.5 ||
        Math.abs(at[1] - top - y - height / 2) > height / 2 - 0.5,
    );
    expect(outside).toEqual([]);
  }
});

test("a large solid draws only the three sides in view", () => {
  const grid = gridOf(CUBE);
  const blocks = stack(range(12).fill(12)).map((cell) => ({ cell, colour: "red" }));
  expect(seenFrom(grid, blocks, bodyOf(grid).firstView)).toHaveLength(12 ** 3 - 11 ** 3);
});

test("what hides a hinted cell turns to glass", () => {
  const placed = [move("A", "010 011")];
  const puzzle = puzzleOf("cube", stack([2]), placed);
  const scene = sceneOf(puzzle, { placed, marks: [{ kind: "hint", cells: [[0, 0, 0]] }] });
  const seen = withAdviceInView(seenFrom(gridOf(puzzle), scene, { turn: 0, tilt: 0 }));
  const glass = seen.filter(({ look }) => look?.includes("glass"));
  expect(glass.map(({ cell }) => cellKey(cell))).toEqual(["0,1,0"]);
});

test("a tap goes through glass to the hinted piece, and nowhere else", () => {
  const [placed, hinted] = [[move("A", "010 011")], move("B", "000")];
  const puzzle = puzzleOf("cube", stack([2]), [...placed, hinted]);
  const [grid, view] = [gridOf(puzzle), { turn: 0, tilt: 0 }];
  const marks = [{ kind: "hint" as const, cells: hinted.cells }];
  const scene = sceneOf(puzzle, { placed, ghosts: [hinted], marks });
  const seen = withAdviceInView(seenFrom(grid, scene, view));
  const at = (cell: Cell) =>
    cellSeenAt(grid, seen, view, project(bodyOf(grid).place(cell), view).at);
  expect([at([0, 0, 0]), at([0, 0, 1])]).toEqual([
    [0, 0, 0],
    [0, 1, 1],
  ]);
});
