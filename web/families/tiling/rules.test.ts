import { expect, test } from "vitest";
import { Game } from "../../core/game";
import type { PieceMove, TilesPuzzle } from "../../generated/messages";
import { rules } from "./rules";

const row = (...columns: number[]) => columns.map((column) => [0, column]);
const domino = (at: number): PieceMove => ({ piece: "D", cells: row(at, at + 1) });

test.each([
  ["an empty board", 2, [], false],
  ["room for another", 2, [domino(0)], false],
  ["no room", 2, [domino(1)], true],
  ["an empty box", 1, [domino(0)], true],
])("with gaps and spares and %s", (_, copies, add, isWon) => {
  const puzzle: TilesPuzzle = {
    kind: "tiles",
    grid: "square",
    turns: "flip",
    gaps: true,
    spares: true,
    board: row(0, 1, 2, 3),
    pieces: [{ name: "D", cells: row(0, 1), copies }],
  };
  const game = new Game(rules, puzzle, []);
  game.play({ add });
  expect([game.solved.value, game.isFreePlay.value]).toEqual([isWon, !isWon]);
});
