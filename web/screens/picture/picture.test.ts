import { expect, test } from "vitest";
import { range } from "../../core/lists";
import { gameOf } from "../../families/puzzles.test-helper";
import type { Cell, PuzzleFile } from "../../generated/messages";
import type { Point } from "../../grids/points";
import { pictureLabel } from "../../parts/fileStart";
import { textOrFile } from "../../parts/pasted";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { Saves } from "../../storage/saves";
import { replacesGame, startGame } from "./game";
import { clockwise, colourOf, couldBeBoard, projection, straightened } from "./perspective";

test("text beside a picture on the clipboard wins, unless it only names the picture", () => {
  const file = new Blob();
  for (const text of ["", "Screen Shot.PNG", "https://example.test/a?b"]) {
    expect(textOrFile(text, file)).toBe(file);
  }
  for (const text of ["A\tB\nA\tB", "https://example.test/#/play/queens-8"]) {
    expect(textOrFile(text, file)).toBe(text);
  }
});

const points = (...values: number[]) =>
  range(values.length / 2).map((at): Point => [values[2 * at], values[2 * at + 1]]);
const SLANTED = points(30, 10, 70, 10, 100, 90, 0, 90);

test("the middle of a slanted board lies where its diagonals cross", () => {
  const project = projection(SLANTED);
  expect(project(1, 1).map(Math.round)).toEqual([100, 90]);
  expect(project(0.5, 0.5)).toEqual([expect.closeTo(50), expect.closeTo(10 + (80 * 2) / 7)]);
});

test("crossed corners are put in order, and dented or shrunken ones refused", () => {
  expect(clockwise([2, 0, 1, 3].map((at) => SLANTED[at]))).toEqual(SLANTED);
  const frames = [SLANTED, SLANTED.with(1, [40, 60]), SLANTED.with(1, [32, 10])];
  expect(frames.map(couldBeBoard)).toEqual([true, false, false]);
});

test("straightening and sampling follow the perspective", () => {
  // Red above the board's middle, which is higher than the picture's, and blue below.
  const data = Uint8ClampedArray.from(
    range(10_000).flatMap((at) => (at < 3300 ? [255, 0, 0, 255] : [0, 0, 255, 255])),
  );
  const picture = { width: 100, height: 100, data };
  const straight = straightened(picture, SLANTED, [2, 2], 10, 0).data;
  expect(range(10).map((row) => straight[40 * row])).toEqual([
    255, 255, 255, 255, 255, 0, 0, 0, 0, 0,
  ]);
  const colours = [0, 1].map((row) => colourOf(picture, SLANTED, [2, 2], [row, 0]));
  expect(colours).toEqual(["#ff0000", "#0000ff"]);
  expect(straightened(picture, SLANTED, [1, 4], 10, 0.5)).toMatchObject({ width: 10, height: 4 });
});

function shot(colour: string, crosses: Cell[]): PuzzleFile {
  const regions = ["AAB", "ABB", "CCC"].map((row) => [...row]);
  const puzzle = { kind: "queens" as const, size: 3, blocked: [], regions, colours: { A: colour } };
  return { title: "", about: "", position: { puzzle, given: [], moves: [], crosses } };
}

test("each picture of a board sets its one game, and undo leads back", async () => {
  const saves = new Saves(fakeStorage().tab());
  const files = [shot("#ff0000", [[0, 0]]), shot("#fe0100", [[1, 1]]), shot("#ff0001", [])];
  const warned = [];
  for (const file of [files[0], ...files]) {
    warned.push(await replacesGame(file, saves));
    await startGame(file, "path", saves);
  }
  expect(warned).toEqual([false, false, true, true]);
  const game = gameOf(files[0].position.puzzle, []);
  saves.resume(game, pictureLabel("path", files[0]));
  const { snapshots, at } = game.history.value;
  expect([snapshots.map(({ crosses }) => crosses), at]).toEqual([[[], [[0, 0]], [[1, 1]], []], 3]);
});
