/** The editor and the play screen show one game. */
import { expect, test } from "vitest";
import { answerOf, pageOn, TODAY, wait } from "../../app/page.test-helper";
import { findPuzzle } from "../../catalog/catalog";
import type { Draft } from "../../desk/draft";
import { Edits } from "../../desk/edits";
import { familyOf } from "../../families";
import { withShape } from "../../families/edges/desk/edits";
import { blank, opened } from "../../families/puzzles.test-helper";
import { painted, withRegions, withSize } from "../../families/queens/desk/edits";
import { withBoard, withMorePieces, withPiece } from "../../families/tiling/desk/edits";
import type { Move } from "../../generated/messages";
import { addCopy, keep } from "../../parts/keep";
import { OwnGame } from "../../parts/ownGame";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { unfinishedGames } from "../home/unfinished";
import { DraftSaver } from "./draftSaver";
import { lossBetween, withFittingMoves } from "./moves";

const queensOn = (...cells: number[][]) => cells.map((cell) => ({ cell }));
const block =
  (...cell: number[]) =>
  (draft: Draft) =>
    painted(draft, { paints: "blocked" }, cell, true);

function fileOf(name: string, moves: Move[] = [], crosses?: number[][]) {
  const { puzzle, given } = findPuzzle(name);
  return {
    title: "Mine",
    about: "",
    position: { puzzle, given, moves, ...(crosses && { crosses }) },
  };
}

function browserWith(file = fileOf("queens-6")) {
  const { tab, deliver } = fakeStorage();
  const page = pageOn(tab());
  const id = page.own.add(file);

  /** Opens the editor in a tab of its own. */
  async function edit() {
    const game = new OwnGame(id, pageOn(tab()));
    await game.recall();
    const edits = new Edits(opened(game.draft()), withFittingMoves);
    const { desk } = await familyOf(file.position.puzzle).loadDesk();
    new DraftSaver(edits, desk, game).follow();
    return edits;
  }

  /** Opens the game, makes these moves, and leaves. */
  async function play(...moves: Move[]) {
    deliver();
    const { game, leave } = await page.play(`#/own/${id}`);
    for (const move of moves) game.play({ add: [move] });
    leave();
    wait(1);
    return game;
  }

  function goOnWith() {
    deliver();
    return unfinishedGames(page, TODAY).length;
  }
  return { page, id, edit, play, goOnWith, deliver };
}

function lossOf({ beforeLastEdit, draft }: Edits) {
  return beforeLastEdit.value ? lossBetween(beforeLastEdit.value, draft.value) : null;
}

test.each([
  ["moves", 0, 1],
  ["crosses", 2, 0],
])("removed %s stay away from a game that was played on, until Undo", async (part, ...left) => {
  const { edit, play } = browserWith(fileOf("queens-6", queensOn([0, 1]), [[5, 5]]));
  const counts = async () => {
    const { moves, crosses } = await play();
    return [moves.value.length, crosses.value.length];
  };
  await play({ cell: [1, 3] });
  const edits = await edit();
  expect(edits.draft.value.moves).toHaveLength(2);
  edits.change((draft) => ({ ...draft, [part]: [] }));
  expect([await counts(), lossOf(edits)]).toEqual([left, null]);
  edits.undo();
  expect(await counts()).toEqual([2, 1]);
});

test("moves that are removed from an unfinished puzzle stay away too", async () => {
  const { edit, play } = browserWith();
  await play(...queensOn([0, 1], [1, 3]));
  (await edit()).change((draft) => withRegions(draft, true));
  const edits = await edit();
  expect(edits.draft.value.moves).toHaveLength(2);
  edits.change((draft) => ({ ...draft, moves: [] }));
  (await edit()).change((draft) => withRegions(draft, false));
  expect((await play()).moves.value).toEqual([]);
});

test("a renamed piece keeps its place and its lock, on a board drawn away from the corner", async () => {
  const board = [1, 2, 3, 4].map((column) => [2, column]);
  const domino = [
    [0, 0],
    [0, 1],
  ];
  const pieces = [{ cells: domino }, { cells: domino }];
  const { puzzle } = withMorePieces(withBoard(opened(blank("square")), board), pieces);
  const { page, id, edit, play, goOnWith } = browserWith({
    ...blank("square"),
    position: { puzzle, given: [], moves: [] },
  });
  await play({ piece: "A", cells: domino });
  const round = await page.play(`#/own/${id}`);
  round.game.lock();
  round.leave();
  const edits = await edit();
  expect(edits.draft.value.moves).toEqual([{ piece: "A", cells: board.slice(0, 2) }]);
  for (const name of ["B2", "Bar"]) edits.change((draft) => withPiece(draft, 0, { name }), "name");
  expect([lossOf(edits), goOnWith()]).toEqual([null, 1]);
  expect((await play()).locked.value).toEqual([{ piece: "Bar", cells: domino }]);
});

test("an edit tells what it drops, and Undo brings back the game with its history", async () => {
  const { edit, play, goOnWith } = browserWith(fileOf("queens-6", [], [[3, 5]]));
  await play(...queensOn([0, 1], [1, 3], [2, 5]));
  const edits = await edit();
  edits.change((draft) => withSize(draft, 5));
  expect([lossOf(edits), goOnWith()]).toEqual([{ given: 0, moves: 1, crosses: 1 }, 1]);
  expect((await play()).moves.value).toEqual(queensOn([0, 1], [1, 3]));
  edits.undo();
  expect([lossOf(edits), goOnWith()]).toEqual([null, 1]);
  const game = await play();
  expect(game.history.value.snapshots.map(({ moves }) => moves.length)).toEqual([0, 0, 1, 2, 3]);
});

test("givens that an edit drops are told of, but not those that are taken off", () => {
  const draft = {
    ...opened(fileOf("heads-and-tails")),
    given: [{ cell: [0, 0], tile: 1, turn: 0 }],
  };
  expect(lossBetween(draft, withShape(draft, 2, 2))).toEqual({ given: 1, moves: 0, crosses: 0 });
  expect(lossBetween(draft, { ...draft, given: [] })).toBeNull();
});

test.each([5, 6])("a challenge doesn't open solved after %i right moves", async (count) => {
  const { edit, play } = browserWith();
  const answer = answerOf(await play());
  await play(...answer.slice(0, count));
  const edits = await edit();
  edits.change((draft) => ({ ...draft, given: answer.slice(5) }));
  expect([(await play()).moves.value, lossOf(edits)?.moves]).toEqual([[], count]);
  edits.undo();
  expect((await play()).moves.value).toHaveLength(count);
});

test("a long stroke leaves no trail of saves", async () => {
  const { page, edit, play } = browserWith();
  await play(...queensOn([0, 1], [1, 3]));
  const edits = await edit();
  for (const column of [0, 1, 2, 3]) edits.change(block(5, column), "stroke");
  expect(page.saves.names("own/")).toHaveLength(2);
});

test("an open editor shows what another tab plays, and a new title keeps it", async () => {
  const { edit, play, deliver } = browserWith();
  const edits = await edit();
  await play({ cell: [0, 1] });
  deliver();
  expect(edits.draft.value.moves).toHaveLength(1);
  await play({ cell: [1, 3] });
  edits.change((draft) => ({ ...draft, title: "Other" }));
  expect((await play()).moves.value).toHaveLength(2);
});

test("the editor finds a game that an earlier release left with an earlier form", async () => {
  const { page, id, edit, play } = browserWith();
  await play(...queensOn([0, 1], [1, 3]));
  const file = page.own.draft(id);
  const puzzle = { ...file.position.puzzle, blocked: [[1, 3]] };
  page.own.save(id, { ...file, position: { ...file.position, puzzle } });
  expect((await edit()).draft.value.moves).toEqual(queensOn([0, 1]));
});

test("a copy of an own puzzle is another puzzle, with another title", async () => {
  const { page, id, play } = browserWith();
  await play({ cell: [0, 1] });
  const copy = addCopy(fileOf("queens-6", queensOn([3, 3])), page.own);
  const ids = [id, copy, addCopy(page.own.draft(copy), page.own)];
  expect(ids.map((each) => page.own.draft(each).title)).toEqual(["Mine", "Mine (2)", "Mine (3)"]);
  expect((await play()).moves.value).toEqual(queensOn([0, 1]));
  expect(await keep(fileOf("queens-6"), page)).toBe(id);
});
