import { expect, test } from "vitest";
import { findPuzzle } from "../catalog/catalog";
import { rectangle, shapeKey } from "../core/cells";
import type { Game } from "../core/game";
import { range } from "../core/lists";
import { cellsOf, moveKey } from "../core/moves";
import type { EdgesPuzzle, QueensPuzzle, TilesPuzzle } from "../generated/messages";
import { FlatHand } from "../table/flatHand";
import { familyOf } from ".";
import { gameOf } from "./puzzles.test-helper";
import { QueenHand } from "./queens/hand";
import { SolidHand } from "./tiling/solid/hand";

const queens: QueensPuzzle = { kind: "queens", size: 4, blocked: [[3, 3]], regions: null };

const dominoes: TilesPuzzle = {
  kind: "tiles",
  grid: "square",
  turns: "flip",
  gaps: false,
  spares: false,
  board: rectangle(2, 2),
  pieces: [{ name: "D", cells: rectangle(1, 2), copies: 2 }],
};

const twoTiles: EdgesPuzzle = {
  kind: "edges",
  rows: 1,
  columns: 2,
  match: "same",
  turns: "rotate",
  border: null,
  tiles: [[..."abcd"], [..."efgb"]],
};

const shapes = (game: Game) => game.moves.value.map((move) => shapeKey(cellsOf(move)));

test("a new move ends the redo line, and a restart can be undone", () => {
  const game = gameOf(queens, []);
  game.play({ add: [{ cell: [0, 0] }] });
  game.undo();
  game.play({ add: [{ cell: [0, 1] }] });
  expect(game.canRedo.value).toBe(false);
  game.restart();
  game.undo();
  expect(shapes(game)).toEqual(["0,1"]);
});

test("a stroke of crosses is one undo step, and no change of position", () => {
  const game = gameOf(queens, []);
  const before = game.position.value;
  rectangle(1, 4).forEach(new QueenHand(game).startStroke([0, 0]));
  expect(game.crosses.value).toHaveLength(4);
  expect(game.position.value).toBe(before);
  game.undo();
  expect(game.crosses.value).toEqual([]);
});

test("given queens and blocked squares refuse a press", () => {
  const game = gameOf(queens, [{ cell: [0, 1] }]);
  const hand = new QueenHand(game);
  hand.press([0, 1]);
  expect(game.refusal.value).toBe("given");
  hand.press([3, 3]);
  expect(game.refusal.value).toBe("blocked");
  expect(game.canUndo.value).toBe(false);
});

test("the hand keeps a piece until its copies run out", () => {
  const game = gameOf(dominoes, []);
  const hand = new FlatHand(game, familyOf(dominoes).pieces(dominoes));
  hand.take("D");
  hand.press([0, 1]);
  hand.press([1, 0]);
  expect(game.solved.value).toBe(true);
  expect(hand.held.value).toBeNull();
});

test.each(["turn", "flip", "putBack", "takeNext"])("after the win, %s does nothing", (tool) => {
  const spare = { ...dominoes, spares: true, pieces: [{ ...dominoes.pieces[0], copies: 3 }] };
  const game = gameOf(spare, []);
  const hand = new FlatHand(game, familyOf(spare).pieces(spare));
  hand.take("D");
  hand.press([0, 1]);
  hand.press([1, 0]);
  hand[tool]();
  expect([game.solved.value, hand.held.value, hand.selected.value]).toEqual([true, null, null]);
});

test("with an empty hand, turning acts on the piece last pressed", () => {
  const game = gameOf(dominoes, []);
  const hand = new FlatHand(game, familyOf(dominoes).pieces(dominoes));
  hand.take("D");
  hand.press([0, 1]);
  hand.cancel();
  hand.turn();
  expect(shapes(game)).toEqual(["0,1 1,1"]);
});

test("letting go returns a piece that was just picked up, and putting it back does not", () => {
  const game = gameOf(dominoes, []);
  const hand = new FlatHand(game, familyOf(dominoes).pieces(dominoes));
  hand.take("D");
  hand.press([0, 1]);
  const laid = shapes(game);
  hand.press([0, 1]);
  hand.cancel();
  expect(shapes(game)).toEqual(laid);
  hand.press([0, 1]);
  hand.putBack();
  hand.cancel();
  expect(shapes(game)).toEqual([]);
});

test("a press on another piece, or a turn with no room, says so", () => {
  const pieces = ["A", "B"].map((name) => ({ name, cells: rectangle(1, 2), copies: 1 }));
  const strip = { ...dominoes, board: rectangle(1, 4), pieces };
  const game = gameOf(strip, []);
  const hand = new FlatHand(game, familyOf(strip).pieces(strip));
  hand.take("A");
  hand.press([0, 0]);
  hand.take("B");
  hand.press([0, 0]);
  expect([game.refusal.value, hand.held.value, shapes(game)]).toEqual(["taken", "B", ["0,0 0,1"]]);
  hand.cancel();
  hand.turn();
  expect([game.refusal.value, hand.held.value]).toEqual(["no_room_to_turn", "A"]);
});

test("an edge tile dragged onto another swaps with it in one step", () => {
  const game = gameOf(twoTiles, []);
  const hand = new FlatHand(game, familyOf(twoTiles).pieces(twoTiles));
  game.play({
    add: [
      { cell: [0, 0], tile: 2, turn: 0 },
      { cell: [0, 1], tile: 1, turn: 0 },
    ],
  });
  hand.lift(game.moves.value[0]);
  hand.drop(hand.placeNear([1.2, 0.1]));
  expect(game.solved.value).toBe(true);
  game.undo();
  expect(game.moveAt([0, 0])).toMatchObject({ tile: 2 });
});

test("pins narrow a solid piece's ways, and the last pin places it", () => {
  const board = [0, 1].flatMap((layer) => rectangle(2, 2).map((cell) => [layer, ...cell]));
  const pieces = [{ name: "D", cells: board.slice(0, 2), copies: 4 }];
  const game = gameOf({ ...dominoes, grid: "cube", turns: "rotate", board, pieces }, []);
  const hand = new SolidHand(game);
  hand.take("D");
  expect(hand.ways.value).toHaveLength(12);
  hand.press([0, 0, 0]);
  expect(hand.ways.value).toHaveLength(3);
  hand.press([1, 0, 0]);
  expect(shapes(game)).toEqual(["0,0,0 1,0,0"]);
});

test.each([..."FILNPTUVWXYZ"])("four turns or two flips leave %s where it lay", (name) => {
  const { puzzle } = findPuzzle("pentominoes-6x10");
  const game = gameOf(puzzle);
  const hand = new FlatHand(game, familyOf(puzzle).pieces(puzzle));
  hand.take(name);
  hand.press([2, 4]);
  const laid = shapes(game);
  for (const _ of range(4)) {
    hand.turnAt([2, 4]);
    if (name === "X") expect(shapes(game)).toEqual(laid);
  }
  expect(shapes(game)).toEqual(laid);
  hand.flip();
  hand.flip();
  expect(shapes(game)).toEqual(laid);
});

test.each(["pentominoes-6x10", "tetrahexes", "hexiamonds", "heads-and-tails", "soma-cube"])(
  "in %s, a hinted piece comes into the hand as hinted",
  (id) => {
    const { puzzle } = findPuzzle(id);
    const { rules, pieces } = familyOf(puzzle);
    for (const move of rules.sample(puzzle, [])) {
      for (const isHeldFirst of [false, true]) {
        const game = gameOf(puzzle);
        const hand = id === "soma-cube" ? new SolidHand(game) : new FlatHand(game, pieces(puzzle));
        if (!isHeldFirst) hand.showHint(move);
        hand.take(hand.pieces.nameOf(move));
        if (isHeldFirst) hand.showHint(move);
        if (hand instanceof SolidHand) hand.place();
        else hand.press(cellsOf(move).at(-1));
        expect(game.moves.value.map(moveKey)).toEqual([moveKey(move)]);
      }
    }
  },
);
