import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allPuzzles } from "../catalog/catalog";
import { rectangle } from "../core/cells";
import { range } from "../core/lists";
import { familyOf, layoutOf } from "../families";
import type { Cell, Move, Position, Puzzle, PuzzleFile } from "../generated/messages";
import { pack } from "./linkFormat";
import { decodeLink, encodeLink, linkIn } from "./links";

const pathOfText = (json: string, version = 1) =>
  `${version}/${deflateSync(json).toString("base64url")}/`;
const pathOf = (puzzle: unknown, moves: unknown[] = []) =>
  pathOfText(JSON.stringify(["", "", puzzle, [], moves]));

async function roundTrip(file: PuzzleFile): Promise<string> {
  const path = (await encodeLink(file)) as string;
  expect(path).toMatch(/^5\/[\w-]+\/$/);
  expect(await decodeLink(path)).toEqual(file);
  return path;
}

// People have these links. If one stops opening, mend the code and leave the sample alone.
const FROZEN: [string, PuzzleFile][] = [
  [
    "1/eJyLVjo8J-_weoUP8ydOVNJRckzKLy1R0olWKixNTc0rVtIx0ok21DGI1YmOVvowf_5SJR0IFasTrVScXamkAyZjY0EKDHQMwbQhiI4FAPKwH48/",
    {
      title: "Ünï 👑",
      about: "About",
      position: {
        puzzle: {
          kind: "queens",
          size: 2,
          blocked: [[1, 0]],
          regions: [
            ["🟥", "🟥"],
            ["sky", "sky"],
          ],
        },
        given: [{ cell: [0, 1] }],
        moves: [{ cell: [1, 1] }],
      },
    },
  ],
  [
    "1/eJxFyUEKgDAMRNG7zHoKDV7BW4QsqkQQCkKb3l8sFJnFh3kKEKAi7uodxDkOB9GeKOFgtOG8Su1OzVwTCjOTGFWxg9uPwmxmRl2mMv8089ELAisdhg/",
    {
      title: "",
      about: "",
      position: {
        puzzle: {
          kind: "tiles",
          grid: "cube",
          turns: "rotate",
          gaps: true,
          spares: false,
          board: [
            [0, 0, 0],
            [0, 0, 1],
            [1, 0, 0],
          ],
          pieces: [
            {
              name: "D",
              cells: [
                [0, 0, 0],
                [0, 1, 0],
              ],
              copies: 3,
            },
          ],
        },
        given: [],
        moves: [
          {
            piece: "D",
            cells: [
              [1, 0, 0],
              [0, 0, 0],
            ],
          },
        ],
      },
    },
  ],
  [
    "1/eJwtjDkOgDAQA_8ytQuOF1DwitUWSESIJhspFHk-CqHweNzY2BHISOeVKpq1iCgl6v0kRI7cqyGzTo6xaLjst5ENd5fZ9J2s3d1f7sIZbA/",
    {
      title: "E",
      about: "",
      position: {
        puzzle: {
          kind: "edges",
          rows: 1,
          columns: 2,
          match: "opposite",
          turns: "none",
          border: "x",
          tiles: [
            ["x", "a", "x", "x"],
            ["x", "x", "x", "A"],
          ],
        },
        given: [{ cell: [0, 1], tile: 2, turn: 3 }],
        moves: [],
      },
    },
  ],
];

test.each(FROZEN)("an old link still opens: %#", async (path, file) => {
  expect(await decodeLink(path)).toEqual(file);
});

test("each catalogue puzzle makes a short link", async () => {
  for (const { title, about, puzzle, given } of allPuzzles()) {
    const position = { puzzle, given, moves: familyOf(puzzle).rules.sample(puzzle, given) };
    expect((await roundTrip({ title, about, position })).length).toBeLessThan(1000);
  }
});

function randomFile(seed: number): PuzzleFile {
  let state = seed;
  const below = (count: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % count;
  };
  const pick = <T>(items: readonly T[]) => items[below(items.length)];
  const some = <T>(most: number, make: () => T) => range(below(most + 1)).map(make);
  const word = () => pick(["a", "B", "7", "🟥", "<b>", '"\\', "왕", "a b", "__proto__"]);
  const grid = pick(["square", "hex", "triangle", "cube"] as const);
  const size = 1 + below(6);
  const square = (): Cell => [below(size), below(size)];
  const cells = (layered: boolean): Cell[] =>
    rectangle(size, size)
      .filter((_, at) => at === 0 || below(2))
      .map((cell, at) => (layered ? [at % 2, ...cell] : cell));
  const position = (puzzle: Puzzle, move: () => Move): Position => ({
    puzzle,
    given: some(3, move),
    moves: some(5, move),
  });
  const names = range(size).map((at) => word() + at);
  const board = cells(grid === "cube");
  const rule = below(3);
  const makers = [
    () => {
      const regions = below(2)
        ? names.map((name) => names.map((_, at) => (at ? pick(names) : name)))
        : null;
      return position({ kind: "queens", size, blocked: cells(false), regions }, () => ({
        cell: square(),
      }));
    },
    () => {
      const pieces = names.map((name) => ({
        name,
        cells: cells(grid === "cube"),
        copies: 1 + below(9),
      }));
      const turns = pick(["none", "rotate", grid === "cube" ? "none" : "flip"] as const);
      return position(
        { kind: "tiles", grid, turns, gaps: rule === 1, spares: rule === 2, board, pieces },
        () => ({ piece: pick(names), cells: [pick(board), ...some(4, () => pick(board))] }),
      );
    },
    () => {
      const tiles = range(2 * size).map(() => range(4).map(word));
      const [match, turns] = [
        pick(["same", "opposite"] as const),
        pick(["rotate", "none"] as const),
      ];
      return position(
        {
          kind: "edges",
          rows: 2,
          columns: size,
          match,
          turns,
          border: pick([null, word()]),
          tiles,
        },
        () => ({ cell: square(), tile: 1 + below(2 * size), turn: below(4) }),
      );
    },
  ];
  return {
    title: some(3, word).join(""),
    about: some(9, word).join("\n"),
    position: pick(makers)(),
  };
}

test("random files come back as they went", async () => {
  await Promise.all(range(300).map((seed) => roundTrip(randomFile(seed))));
}, 30_000);

test("a link with mangled content gives a puzzle that can be drawn, or a fault", async () => {
  const splinter = fc.constantFrom(
    "",
    "-1",
    "[",
    "]",
    "1e9",
    "0.5",
    "null",
    '""',
    ",0",
    "[0]",
    "7",
  );
  const edit = fc.tuple(fc.nat(30), fc.nat(), fc.nat(3), splinter);
  const files = range(31).map((seed) => pack(randomFile(seed)));
  const property = fc.asyncProperty(
    edit,
    fc.constantFrom(1, 4),
    async ([seed, place, cut, put], version) => {
      // Version 1 has no crosses at its end.
      const json = JSON.stringify(version === 1 ? files[seed].slice(0, -1) : files[seed]);
      const at = place % json.length;
      const opened = await decodeLink(
        pathOfText(json.slice(0, at) + put + json.slice(at + cut), version),
      );
      if (typeof opened === "string") expect(["foreign", "oversized"]).toContain(opened);
      else expect(layoutOf(opened.position.puzzle).box.width).toBeGreaterThan(0);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
}, 30_000);

describe("a link that can't be opened says why", () => {
  const [[whole]] = FROZEN;
  const domino = ["D", 1, [0, 0, 0, 1]];
  const tiling = (board: number[], pieces: unknown[] = [domino], grid = "square") => [
    "tiles",
    grid,
    "rotate",
    false,
    false,
    board,
    pieces,
  ];

  test("cut off anywhere", async () => {
    for (const length of range(whole.length - 1)) {
      expect(await decodeLink(whole.slice(0, length))).toBe("cut_off");
    }
  });

  test.each([
    ["newer", "6/anything"],
    ["foreign", "one/two/"],
    ["foreign", `${whole.slice(0, 20)}${whole.slice(24)}`],
    ["foreign", pathOfText("not JSON")],
    ["foreign", pathOfText("[".repeat(100_000))],
    ["foreign", pathOf(["sudoku"])],
    ["foreign", pathOf(["queens", 2.5, [], null])],
    ["foreign", pathOf(["queens", 2, [0], null])],
    ["foreign", pathOf(["queens", 2, [], [["a", "b"], ["a"]]])],
    ["foreign", pathOf(["queens", 2, [], null], [["D", [0, 0]]])],
    ["foreign", pathOf(tiling([]))],
    ["foreign", pathOf(tiling([0, 0, 0, 0]))],
    ["foreign", pathOf(tiling([0, 0], [domino, domino]))],
    ["foreign", pathOf(tiling([0, 0]), [["E", [0, 0]]])],
    ["foreign", pathOf(tiling([0, 0, 0], [["C", 1, [0, 0, 0]]], "cube"), [["C", [5, 0, 0]]])],
    ["foreign", pathOf(["edges", 1, 1, "same", "none", null, [[..."abcd"]]], [[0, 0, 2, 0]])],
    ["oversized", `1/${"A".repeat(100_000)}/`],
    ["oversized", pathOfText(" ".repeat(50_000_000))],
    ["oversized", pathOf(["queens", 1e9, [], null])],
    ["oversized", pathOf(["queens", 1000, [], null])],
    ["oversized", pathOf(["queens", 8, [], null], Array(1000).fill([0, 0]))],
    ["oversized", pathOf(tiling([0, 0, 9000, 0]))],
  ])("%s: %#", async (fault, path) => {
    expect(await decodeLink(path)).toBe(fault);
  });
});

test.each([
  ["Try this one: https://a.example/#/link/1/eJw-_/ It is hard.", "#/link/1/eJw-_/"],
  ["Title\nhttps://a.example/#/link/1/eJ\r\nw/", "#/link/1/eJw/"],
  ["https://a.example/#/link/1/eJ", "#/link/1/eJ"],
  ["(https://a.example/#/play/soma-cube)", "#/play/soma-cube"],
  ['kind = "queens"\nabout = "https://a.example/#/play/nauck"', null],
  ["##/##", null],
])("finds the link in %j", (message, link) => expect(linkIn(message)).toBe(link));
