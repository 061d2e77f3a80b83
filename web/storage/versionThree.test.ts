/** A toy's looks and blockers, and balls, which came with version 3. */
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { rememberedColours } from "../core/colours";
import type { PuzzleFile, TilesPuzzle } from "../generated/messages";
import { readBackup } from "./backup";
import { finished } from "./drafts";
import { backupOf, fakeStorage } from "./fakeStorage.test-helper";
import { hashOf } from "./identity";
import { decodeLink, encodeLink } from "./links";
import { OwnPuzzles } from "./ownPuzzles";
import { followColours, PIECE_COLOURS, rememberColour } from "./pieceColours";

const [A, B, C] = [0, 1, 2].map((column) => [0, column]);
const PLAIN: TilesPuzzle = {
  kind: "tiles",
  grid: "square",
  turns: "flip",
  gaps: false,
  spares: false,
  board: [A, B],
  pieces: [{ name: "D", cells: [A, B], copies: 1 }],
};
const TOY: TilesPuzzle = {
  ...PLAIN,
  colours: { D: "#f58a1f" },
  beads: true,
  labels: [
    { cell: A, text: "Jan" },
    { cell: C, text: "Feb" },
  ],
  blockers: [C],
  choices: [[A, C, C]],
};
const BALL: TilesPuzzle = {
  ...PLAIN,
  grid: "ball",
  turns: "rotate",
  board: [[0, 0, 0]],
  pieces: [{ name: "D", cells: [[0, 0, 0]], copies: 1 }],
};
const fileOf = (puzzle: TilesPuzzle): PuzzleFile => ({
  title: "",
  about: "",
  position: { puzzle, given: [], moves: [] },
});

// People have these. If one stops opening, mend the code and leave the sample alone.
const FROZEN_LINKS: [string, TilesPuzzle][] = [
  [
    "3/eJyLVlLSAaJopZLMnNRiILu4sDSxKBXISMvJLFDSSUvMKU6FktEGOiBoGKsTHa3koqRjiBCJBYspp5laJBqmKcXqlBSVwtUbAeWUvBLzgGa6pSYBJaMhYjBpEBkLNgGKYgEX_Sht/",
    TOY,
  ],
  ["3/eJyLVlLSAaJopZLMnNRiIDspMScHSBXllySWpCrppCXmFKdCyWgDHSCM1YmOVnJR0jGE8YFAJxqKYgGjxxbz/", BALL],
];
const FROZEN_OWN =
  '{"changed":5,"file":{"title":"","about":"","position":{"puzzle":{"kind":"tiles","grid":"square","turns":"flip","gaps":false,"spares":false,"board":[[0,0],[0,1]],"pieces":[{"name":"D","cells":[[0,0],[0,1]],"copies":1}],"colours":{"D":"#f58a1f"},"beads":true,"labels":[{"cell":[0,0],"text":"Jan"},{"cell":[0,2],"text":"Feb"}],"blockers":[[0,2]],"choices":[[[0,0],[0,2],[0,2]]]},"given":[],"moves":[]}}}';
const FROZEN_BACKUP = JSON.stringify({
  format: "promising-backup",
  version: 3,
  entries: {
    "promising.own.v3.x": FROZEN_OWN,
    "promising.piece-colours.v1": '{"beads-2#f58a1f/D":"#26262b"}',
  },
});

function linkTo(toy: unknown[]): string {
  const puzzle = ["tiles", "square", "flip", false, false, [0, 0, 0, 1], [["D", 1, [0, 0]]], toy];
  const data = deflateSync(JSON.stringify(["", "", puzzle, [], [], []]));
  return `3/${data.toString("base64url")}/`;
}

test.each(FROZEN_LINKS)(
  "a version 3 link opens, and can be shared again: %#",
  async (path, toy) => {
    expect(await decodeLink(path)).toEqual(fileOf(toy));
    const written = (await encodeLink(fileOf(toy))) as string;
    expect(await decodeLink(written)).toEqual(fileOf(toy));
  },
);

test("a toy's empty parts make no other link", async () => {
  const empty = { ...PLAIN, beads: false, colours: {}, labels: [] };
  expect(await encodeLink(fileOf(empty))).toBe(await encodeLink(fileOf(PLAIN)));
});

test("a link may have beads alone", async () => {
  const beads = [[null], true, [], [], [], []];
  expect(await decodeLink(linkTo(beads))).toMatchObject({ position: { puzzle: { beads: true } } });
});

test.each([
  ["a colour by name", [["red"], false, [], [], [], []]],
  ["beads in words", [[null], "yes", [], [], [], []]],
  ["a label of two words", [[null], false, [0, 0], ["a b"], [], []]],
  ["a label too long", [[null], false, [0, 0], ["a".repeat(13)], [], []]],
  ["a dot for a label", [[null], false, [0, 0], ["."], [], []]],
  ["a label off the board", [[null], false, [5, 5], ["a"], [], []]],
  ["two labels on a cell", [[null], false, [0, 0, 0, 0], ["a", "b"], [], []]],
  ["a blocker on an open cell", [[null], false, [], [], [0, 0], []]],
  ["a blocker far away", [[null], false, [], [], [0, 66], []]],
  ["choices with no blocker", [[null], false, [], [], [], [[0, 0]]]],
  ["a blocker with no choice", [[null], false, [], [], [0, 2], [[]]]],
  ["a choice off the board", [[null], false, [], [], [0, 2], [[4, 4]]]],
])("a link with %s is refused", async (_, toy) => {
  expect(await decodeLink(linkTo(toy))).toBe("foreign");
});

test("a toy's parts leave the hash as it was before there were any", () => {
  const hashes = [PLAIN, TOY].map((puzzle) => hashOf({ puzzle, given: [] }));
  expect(hashes).toEqual(["1mhd0e5-1tybfd7", "1mhd0e5-1tybfd7"]);
});

test("an own puzzle keeps a toy's parts", () => {
  const { tab } = fakeStorage();
  new OwnPuzzles(tab()).save("x", fileOf(TOY));
  expect(new OwnPuzzles(tab()).find("x")).toEqual(fileOf(TOY));
});

test("labels, blockers and choices go into the corner with their board", () => {
  const far = JSON.stringify({ ...TOY, pieces: [] }).replaceAll("[0,", "[3,");
  expect(finished(fileOf({ ...JSON.parse(far), pieces: TOY.pieces }))).toEqual(fileOf(TOY));
});

test("a backup brings a toy and its owner's colours, and keeps the colours chosen here", async () => {
  const store = fakeStorage().tab();
  followColours(store);
  rememberColour(store, ["other/L"], "#e0352f");
  expect(await readBackup(store, FROZEN_BACKUP)).toBeNull();
  expect(new OwnPuzzles(store).find("x")).toEqual(fileOf(TOY));
  expect(rememberedColours.value).toEqual({ "other/L": "#e0352f", "beads-2#f58a1f/D": "#26262b" });
  rememberColour(store, ["other/L"], null);
  const { entries } = JSON.parse(await backupOf(store));
  expect(entries[PIECE_COLOURS.key]).toBe('{"beads-2#f58a1f/D":"#26262b"}');
});
