import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { loadBanked, loadPack } from "../parts/bank";
import { puzzleFileSchema } from "../storage/puzzleFile";
import { positionOf } from ".";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["queens:1:aabb/aabb/ccdd/ccdd", { size: 4 }, []],
  ["queens:2:aabb/aabb/ccdd/ccdd", { stars: 2 }, []],
  [
    "tiles:aa./aBB",
    {
      board: [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
        [1, 2],
      ],
    },
    [
      {
        piece: "B",
        cells: [
          [1, 1],
          [1, 2],
        ],
      },
    ],
  ],
  ["edges:same:abcd/bcda/aabb/ccdd:", { rows: 2, match: "same" }, []],
  [
    "edges:opposite:aBcd/bcda/aAbb/ccdD:0,1,4,3",
    { columns: 2 },
    [{ cell: [0, 1], tile: 4, turn: 3 }],
  ],
  ["pips:aab/#.b/#..:=/<3:11/06/25", { rules: { a: "=", b: "<3" } }, []],
])("%s is a sound puzzle", (code, puzzle, given) => {
  const position = positionOf(code);
  expect(v.is(puzzleFileSchema, { title: "", about: "", position })).toBe(true);
  expect(position).toMatchObject({ puzzle, given });
});

test("a piece's shape doesn't tell how it lies in the answer", () => {
  const [one, other] = ["tiles:aaa/abb", "tiles:ba/ba/aa"].map(
    (code) => Object(positionOf(code).puzzle).pieces,
  );
  expect(one).toEqual(other);
});

test("a pack is fetched once, and again only after a failure", async () => {
  const fetch = vi
    .fn()
    .mockResolvedValueOnce(new Response("", { status: 503 }))
    .mockResolvedValueOnce(Response.json({ version: 1, puzzles: { a: ["easy", "tiles:aa"] } }));
  vi.stubGlobal("fetch", fetch);
  await expect(loadPack("some")).rejects.toThrow("503");
  const banked = (await loadPack("some")).get("a");
  expect([banked?.level, banked?.start()]).toEqual(["easy", positionOf("tiles:aa")]);
  await loadPack("some");
  expect(fetch).toHaveBeenCalledTimes(2);
});

test("a cached pack that lacks a newer puzzle is fetched afresh", async () => {
  const entry = ["easy", "tiles:aa"];
  const fetch = vi.fn(async (_: string, options?: RequestInit) =>
    Response.json({ version: 1, puzzles: { old: entry, ...(options?.cache && { new: entry }) } }),
  );
  vi.stubGlobal("fetch", fetch);
  for (const key of ["old", "new", "new", "old"])
    expect((await loadBanked("month", key))?.level).toBe("easy");
  expect(fetch.mock.calls.map(([, options]) => options?.cache)).toEqual([undefined, "reload"]);
});
