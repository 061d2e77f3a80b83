import { expect, test } from "vitest";
import type { Sighting } from "../../../generated/messages";
import { laid } from "../dominoes";
import type { Laid } from "../drafts";
import { prepared, settled, withLaid, withLoose, withName, withNumber } from "./corrections";

const pairs = (list: string) => list.split(" ").map((pair) => [...pair].map(Number));
const listed = ({ puzzle }: Laid) => puzzle.dominoes.map((pips) => pips.join("")).join(" ");

const READ: Laid = {
  puzzle: {
    kind: "pips",
    regions: ["bb#", "aaa"].map((row) => [...row]),
    rules: { a: "9", b: "=" },
    dominoes: pairs("52 33 14"),
  },
  given: [],
  moves: [laid(pairs("00 01"), [3, 3])],
};

const SEEN: Sighting = {
  position: READ,
  corners: pairs("22 52 54 24"),
  doubtful: [[1, 2]],
  doubtful_pieces: [0, 1, 2],
};

test("the preview has a margin of one cell, once, and shows a placed domino's doubt on the board", () => {
  const shown = prepared(SEEN);
  expect(shown.corners).toEqual(pairs("11 61 65 15"));
  expect([shown.doubtful, shown.doubtful_pieces]).toEqual([pairs("23 11 12"), [0, 2]]);
  expect(prepared(shown)).toEqual(shown);
  const wider = prepared({ ...shown, position: withName(shown.position, [1, 0], "#") });
  expect(wider.corners).toEqual(pairs("01 61 65 05"));
});

test("doubts follow their dominoes when one is removed", () => {
  const fewer = withLoose({ ...SEEN, doubtful_pieces: [0, 2] }, 0);
  expect([listed(fewer.position), fewer.doubtful_pieces]).toEqual(["33 14", [1]]);
});

test("a placed domino and the list of dominoes stay in step", () => {
  const changed = withNumber(READ, [0, 1], 6);
  expect([listed(changed), changed.moves[0].pips]).toEqual(["52 36 14", [3, 6]]);
  const fromTray = withLaid(READ, pairs("12 02"), [2, 5]);
  expect([listed(fromTray), fromTray.moves[1].pips]).toEqual(["52 33 14", [5, 2]]);
  const short = withLoose(SEEN, 2).position;
  expect(listed(withLaid(short, pairs("12 02"), [2, 5]))).toBe("52 33 25");
  const holed = withName(READ, [0, 0], ".");
  expect([listed(holed), holed.moves]).toEqual(["52 33 14", []]);
});

test("two pictures of one board give one puzzle", () => {
  const other = { ...READ, puzzle: { ...READ.puzzle, dominoes: pairs("41 25 33") } };
  expect(settled(prepared(SEEN).position)).toEqual(settled(other));
  expect(settled(other).puzzle.rules).toEqual({ A: "=", B: "9" });
});
