import { afterEach, expect, test } from "vitest";
import { TOY_COLOURS } from "../../board/colourNames";
import { findPuzzle } from "../../catalog/catalog";
import { rememberedColours } from "../../core/colours";
import type { TilesPuzzle } from "../../generated/messages";
import { ball } from "../../grids/ball";
import { isDraft } from "../../storage/drafts";
import * as de from "../../text/de/phrases";
import * as en from "../../text/en/phrases";
import * as ko from "../../text/ko/phrases";
import { pieceColour, pieceKey, pieceLook } from "./colours";
import {
  fullBoard,
  painted,
  type TilingDraft,
  withBoard,
  withFrame,
  withoutPiece,
  withPiece,
} from "./desk/edits";
import { nextLabel, storedLabel, withBlocker, withChoice, withLabel } from "./desk/toyEdits";
import { printOf } from "./labels";

const toy = (id: string) => findPuzzle(id)?.puzzle as TilesPuzzle;
const draftOf = (puzzle: TilesPuzzle, frame: number[]): TilingDraft => ({
  title: "",
  about: "",
  puzzle,
  given: [],
  moves: [],
  frame,
});

function said(puzzle: TilesPuzzle, name: string): string[] {
  const piece = { kind: "piece" as const, name, look: pieceLook(puzzle, name) };
  return [en, de, ko].map(({ subjects }) => subjects([piece]).replace(/\ue000.*\ue001/, ""));
}

afterEach(() => {
  rememberedColours.value = {};
});

test("a piece goes by its colour, with its letter if another shares that", () => {
  const puzzle = toy("twelve-pieces");
  expect(said(puzzle, "J")).toEqual(["the orange piece", "das orange Teil", "주황색 조각"]);
  rememberedColours.value = { [pieceKey(puzzle, "J")]: "#e0352f" };
  expect(said(puzzle, "J")).toEqual(["the red piece J", "das rote Teil J", "빨간색 J 조각"]);
  expect(said(toy("pentominoes-6x10"), "L")).toEqual(["piece L", "Teil L", "L 조각"]);
});

test.each(["twelve-pieces", "twelve-more-pieces", "seven-blockers"])(
  "each piece of %s has a colour of the palette to itself",
  (id) => {
    for (const { name } of toy(id).pieces) {
      const look = pieceLook(toy(id), name);
      expect(TOY_COLOURS).toContainEqual([look?.called, look?.colour]);
      expect(look?.isShared).toBe(false);
    }
  },
);

test("a colour follows a piece to its toy's other boards, and to no other toy", () => {
  rememberedColours.value = {
    "beads-5#f7d731/U": "#26262b",
    "plain-5#f58a1f/L": "#26262b",
    [pieceKey(toy("calendar-01-01"), "U")]: "#26262b",
  };
  const isBlack = (name: string) => (id: string) => pieceColour(toy(id), name) === "#26262b";
  const mine = ["twelve-pieces", "bead-triangle", "bead-pyramid", "calendar-12-25"];
  const others = ["twelve-more-pieces", "pentomino-rows-LNPUY", "pentominoes-6x10"];
  expect([...mine, ...others].filter(isBlack("U"))).toEqual(mine);
  expect(["pentomino-rows-LNPUY", "pentomino-rows-FLP"].every(isBlack("L"))).toBe(true);
});

test("a calendar stored without labels still has them", () => {
  const { labels, blockers, choices: _, ...old } = toy("calendar-12-25");
  expect(printOf(old)).toEqual({ labels, blockers });
  expect(printOf({ ...old, board: old.board.slice(1) })).toEqual({ labels: [], blockers: [] });
});

test("a calendar is entered by labelling its cells and blocking a date", () => {
  const calendar = toy("calendar-12-25");
  const { labels = [], blockers = [], choices: _, ...plain } = calendar;
  let draft = draftOf({ ...plain, board: labels.map(({ cell }) => cell) }, [7, 7]);
  let label = storedLabel("jan");
  for (const { cell } of labels) {
    draft = withLabel(draft, cell, label);
    label = nextLabel(label);
  }
  for (const cell of blockers) draft = withBlocker(draft, cell, true);
  expect(draft.puzzle).toEqual(calendar);
});

test("every edit leaves a toy that can be stored", () => {
  const start = draftOf(toy("seven-blockers"), [6, 6]);
  const [blocker] = start.puzzle.blockers ?? [];
  const edited = [
    withFrame(start, [2, 3]),
    withBoard(start, []),
    withBoard(start, [blocker]),
    painted(start, null, blocker, false),
    withBlocker(start, blocker, false),
    withChoice(start, 0, [9, 9], true),
    withoutPiece(start, 0),
    withPiece(start, 0, { name: "constructor" }),
  ];
  for (const { title, about, ...position } of edited) {
    expect(isDraft({ title, about, position })).toBe(true);
  }
  expect(pieceColour(edited[7].puzzle, "constructor")).toBe(start.puzzle.colours?.A);
  expect(withFrame(start, [7, 6]).puzzle.choices).toEqual(start.puzzle.choices);
});

test("a board of balls is a pyramid at any size", () => {
  const start = draftOf({ ...toy("bead-pyramid"), board: fullBoard(ball, [4, 4, 4]) }, [4, 4, 4]);
  const sizes = [3, 4, 5].map((side) => withFrame(start, [side, side, side]).puzzle.board.length);
  expect(sizes).toEqual([14, 30, 55]);
});
