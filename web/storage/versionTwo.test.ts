/** Several stars, crosses and colours, which a page that knows only version 1 would misread. */
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { unplayed } from "../core/position";
import type { PuzzleFile } from "../generated/messages";
import { readBackup, writeBackup } from "./backup";
import { fakeStorage } from "./fakeStorage.test-helper";
import { decodeLink, encodeLink } from "./links";
import { OwnPuzzles } from "./ownPuzzles";

const REGIONS = [
  ["A", "A"],
  ["B", "B"],
];
const STARS: PuzzleFile = {
  title: "S",
  about: "",
  position: {
    puzzle: { kind: "queens", size: 2, blocked: [], regions: REGIONS, stars: 2 },
    given: [],
    moves: [{ cell: [0, 0] }],
    crosses: [
      [0, 1],
      [1, 0],
    ],
  },
};
const CROSSED: PuzzleFile = {
  title: "",
  about: "",
  position: {
    puzzle: { kind: "queens", size: 4, blocked: [], regions: null },
    given: [],
    moves: [],
    crosses: [[2, 3]],
  },
};
const COLOURED: PuzzleFile = {
  title: "",
  about: "",
  position: {
    puzzle: { kind: "queens", size: 2, blocked: [], regions: REGIONS, colours: { B: "#14245a" } },
    given: [],
    moves: [],
  },
};
const PLAIN = { ...CROSSED, position: unplayed(CROSSED.position) };

// People have these. If one stops opening, mend the code and leave the sample alone.
const FROZEN_LINKS: [string, PuzzleFile][] = [
  [
    "2/eJwlibEJwDAQA3e5WgHbG9grpHxUug2EkP0jCCp0JxUnAhX3u_f1oKGyqpjZJ0FWaGFr-P-aWizVk6PbH3JuEWs/",
    STARS,
  ],
  ["2/eJyLVlLSAaJopcLS1NS8YiUdE53oWJ280pycWBADhIx0jGNjAePzC44/", CROSSED],
  [
    "2/eJyLVlLSAaJopcLS1NS8YiUdI53oWJ3oaCVHoLijEpCp5ARkOSnFxurklebk6ESDSSVlQxMjE9NEkHA0FMUCAPnUFHw/",
    COLOURED,
  ],
];
const FROZEN_OWN =
  '{"changed":5,"file":{"title":"S","about":"","position":{"puzzle":{"kind":"queens","size":2,"blocked":[],"regions":[["A","A"],["B","B"]],"stars":2},"given":[],"moves":[{"cell":[0,0]}],"crosses":[[0,1],[1,0]]}}}';
const FROZEN_BACKUP = `{"format":"promising-backup","version":2,"entries":{"promising.own.v2.x":${JSON.stringify(FROZEN_OWN)}}}`;

const [OLD_KEY, NEW_KEY] = ["promising.own.v1.x", "promising.own.v2.x"];
const filesIn = (own: OwnPuzzles) => own.all().map(({ file }) => file);

test.each(FROZEN_LINKS)("a version 2 link opens, and is written as one: %#", async (path, file) => {
  expect(await decodeLink(path)).toEqual(file);
  const written = (await encodeLink(file)) as string;
  expect([written[0], await decodeLink(written)]).toEqual(["2", file]);
});

test("a link that needs neither stays version 1", async () => {
  const path = await encodeLink({ ...PLAIN, position: { ...PLAIN.position, crosses: [] } });
  expect(path).toBe(await encodeLink(PLAIN));
  expect(path).toMatch(/^1\//);
});

test.each([
  [1, ["queens", 2, [], REGIONS, 2], [], []],
  [1, ["queens", 2, [], REGIONS], [], [], [0, 1]],
  [2, ["queens", 2, [], null, 2], [], [], []],
  [2, ["queens", 2, [], REGIONS, 0], [], [], []],
  [2, ["queens", 2, [], REGIONS], [], [], [0, 1, 0, 0]],
  [2, ["queens", 2, [], REGIONS], [], [], [0]],
  [2, ["edges", 1, 1, "same", "none", null, [["a", "a", "a", "a"]]], [], [], [0, 0]],
])("a link with stars or crosses out of place is refused: %#", async (version, ...parts) => {
  const data = deflateSync(JSON.stringify(["", "", ...parts])).toString("base64url");
  expect(await decodeLink(`${version}/${data}/`)).toBe("foreign");
});

test("an own puzzle moves to version 2 when it first needs to, and stays there", () => {
  const store = fakeStorage().tab();
  const own = new OwnPuzzles(store);
  for (const [file, key] of [
    [PLAIN, OLD_KEY],
    [STARS, NEW_KEY],
    [PLAIN, NEW_KEY],
  ] as const) {
    own.save("x", file);
    expect([store.keys(), filesIn(own)]).toEqual([[key], [file]]);
  }
  own.remove("x");
  expect(store.keys()).toEqual([]);
});

test("version 1 is kept for as long as full storage refuses version 2", () => {
  const { tab, storage } = fakeStorage();
  const own = new OwnPuzzles(tab());
  own.save("x", PLAIN);
  storage.isFull = true;
  own.save("x", STARS);
  expect([filesIn(own), filesIn(new OwnPuzzles(tab()))]).toEqual([[STARS], [PLAIN]]);
});

test("what an older page saves under the same id becomes a copy", () => {
  const older = JSON.stringify({ changed: 6, file: PLAIN });
  const own = new OwnPuzzles(fakeStorage({ [NEW_KEY]: FROZEN_OWN, [OLD_KEY]: older }).tab());
  expect([filesIn(own), filesIn(own), own.find("x")]).toEqual([
    [PLAIN, STARS],
    [PLAIN, STARS],
    STARS,
  ]);
});

test("a backup is version 2 only if it holds such a puzzle, and both forms of one are kept", () => {
  const store = fakeStorage().tab();
  const own = new OwnPuzzles(store);
  const version = () => JSON.parse(writeBackup(store)).version;
  own.save("x", PLAIN);
  expect(version()).toBe(1);
  expect([readBackup(store, FROZEN_BACKUP), readBackup(store, FROZEN_BACKUP)]).toEqual([
    null,
    null,
  ]);
  expect([filesIn(own), version()]).toEqual([[PLAIN, STARS], 2]);
  expect(readBackup(store, FROZEN_BACKUP.replace('"version":2', '"version":5'))).toBe("newer");
});

test.each([[["red", null]], [["#14245a"]], ["#14245a"], [[7, 7]]])(
  "a link with the colours %j is refused",
  async (colours) => {
    const packed = ["", "", ["queens", 2, [], REGIONS, null, colours], [], [], []];
    const data = deflateSync(JSON.stringify(packed)).toString("base64url");
    expect(await decodeLink(`2/${data}/`)).toBe("foreign");
  },
);

test("an own puzzle keeps its colours through a backup", () => {
  const [here, there] = [fakeStorage().tab(), fakeStorage().tab()];
  new OwnPuzzles(here).save("x", COLOURED);
  expect(here.keys()).toEqual([NEW_KEY]);
  readBackup(there, writeBackup(here));
  expect(filesIn(new OwnPuzzles(there))).toEqual([COLOURED]);
});
