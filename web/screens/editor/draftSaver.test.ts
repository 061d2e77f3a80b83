import { expect, test } from "vitest";
import { Edits } from "../../desk/edits";
import { blank, opened } from "../../families/puzzles.test-helper";
import { desk } from "../../families/queens/desk";
import { painted, withSize } from "../../families/queens/desk/edits";
import { withMorePieces, withoutPiece, withPiece } from "../../families/tiling/desk/edits";
import { OwnGame } from "../../parts/ownGame";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { OwnPuzzles } from "../../storage/ownPuzzles";
import { Saves } from "../../storage/saves";
import { DraftSaver } from "./draftSaver";
import { withFittingMoves } from "./moves";

function browserWith(...queens: number[][]) {
  const { tab } = fakeStorage();
  const file = blank("queens");
  file.position.moves = queens.map((cell) => ({ cell }));
  const own = new OwnPuzzles(tab());
  const id = own.add(file);
  function edit() {
    const edits = new Edits(opened(own.draft(id)), withFittingMoves);
    const store = tab();
    const keepers = { own: new OwnPuzzles(store), saves: new Saves(store), store };
    const saver = new DraftSaver(edits, desk, new OwnGame(id, keepers));
    saver.follow();
    const block = (...cell: number[]) =>
      edits.change((draft) => painted(draft, { paints: "blocked" }, cell, true));
    const retitle = (title: string) => edits.change((draft) => ({ ...draft, title }));
    return { edits, saver, block, retitle };
  }
  return { edit, stored: () => own.draft(id) };
}

test.each([true, false])("a new title keeps another tab's painting (heard of: %s)", (isHeard) => {
  const { edit, stored } = browserWith();
  const [one, other] = [edit(), edit()];
  other.block(2, 2);
  if (isHeard) one.saver.catchUp();
  one.retitle("A");
  other.saver.catchUp();
  expect([stored().title, stored().position.puzzle.blocked]).toEqual(["A", [[2, 2]]]);
  expect(other.edits.draft.value).toEqual(one.edits.draft.value);
});

test("painting that a tab missed is one undo away", () => {
  const { edit, stored } = browserWith();
  const [one, other] = [edit(), edit()];
  other.block(2, 2);
  one.block(3, 3);
  expect(stored().position.puzzle.blocked).toEqual([[3, 3]]);
  one.edits.undo();
  expect(stored().position.puzzle.blocked).toEqual([[2, 2]]);
});

test("moves outlast every edit that leaves them a place, even if they clash", () => {
  const { edit, stored } = browserWith([0, 0], [0, 1], [1, 3], [7, 7]);
  const { edits, block, retitle } = edit();
  const steps = [
    () => retitle("A"),
    () => block(1, 3),
    () => edits.change((draft) => withSize(draft, 6)),
    () => edits.undo(),
  ];
  const counts = steps.map((step) => {
    step();
    return stored().position.moves.length;
  });
  expect(counts).toEqual([4, 3, 2, 3]);
});

test("a placed piece follows its new name, and goes with the piece", () => {
  const cells = [[0, 0]];
  const first = withMorePieces(opened(blank("square")), [{ name: "D", cells }]);
  const edits = new Edits({ ...first, moves: [{ piece: "D", cells }] }, withFittingMoves);
  edits.change((draft) => withPiece(draft, 0, { name: "E" }));
  expect(edits.draft.value.moves).toEqual([{ piece: "E", cells }]);
  edits.change((draft) => withoutPiece(draft, 0));
  expect(edits.draft.value.moves).toEqual([]);
});
