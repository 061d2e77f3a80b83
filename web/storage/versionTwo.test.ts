/** Several stars, crosses and colours, which came with version 2. */
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { unplayed } from "../core/position";
import type { PuzzleFile } from "../generated/messages";
import { readBackup } from "./backup";
import { backupOf, fakeStorage } from "./fakeStorage.test-helper";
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

const keyAt = (version: number) => `promising.own.v${version}.x`;
const PLAIN_OWN = JSON.stringify({ changed: 6, file: PLAIN });
const filesIn = (own: OwnPuzzles) => own.all().map(({ file }) => file);

test.each(FROZEN_LINKS)(
  "a version 2 link opens, and can be shared again: %#",
  async (path, file) => {
    expect(await decodeLink(path)).toEqual(file);
    const written = (await encodeLink(file)) as string;
    expect(await decodeLink(written)).toEqual(file);
  },
);

test("an empty list of crosses makes no other link", async () => {
  const path = await encodeLink({ ...PLAIN, position: { ...PLAIN.position, crosses: [] } });
  expect(path).toBe(await encodeLink(PLAIN));
});

test.each([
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

test.each([1, 2, 3, 4])(
  "an own puzzle of version %i is read, and moves to the newest when saved",
  (version) => {
    const store = fakeStorage({ [keyAt(version)]: FROZEN_OWN }).tab();
    const own = new OwnPuzzles(store);
    expect([filesIn(own), store.keys()]).toEqual([[STARS], [keyAt(version)]]);
    own.save("x", PLAIN);
    expect([filesIn(own), store.keys()]).toEqual([[PLAIN], [keyAt(4)]]);
    own.remove("x");
    expect(store.keys()).toEqual([]);
  },
);

test("version 1 is kept for as long as full storage refuses the newest", () => {
  const { tab, storage } = fakeStorage({ [keyAt(1)]: PLAIN_OWN });
  const own = new OwnPuzzles(tab());
  storage.isFull = true;
  own.save("x", STARS);
  expect([filesIn(own), filesIn(new OwnPuzzles(tab()))]).toEqual([[STARS], [PLAIN]]);
});

test("what an older page saves under the same id becomes a copy", () => {
  const own = new OwnPuzzles(fakeStorage({ [keyAt(2)]: FROZEN_OWN, [keyAt(1)]: PLAIN_OWN }).tab());
  expect([filesIn(own), filesIn(own), own.find("x")]).toEqual([
    [PLAIN, STARS],
    [PLAIN, STARS],
    STARS,
  ]);
});

test("a version 2 backup is read, and both forms of a puzzle are kept", async () => {
  const store = fakeStorage().tab();
  const own = new OwnPuzzles(store);
  own.save("x", PLAIN);
  expect([await readBackup(store, FROZEN_BACKUP), await readBackup(store, FROZEN_BACKUP)]).toEqual([
    null,
    null,
  ]);
  expect(filesIn(own)).toEqual([PLAIN, STARS]);
  expect(await readBackup(store, FROZEN_BACKUP.replace('"version":2', '"version":5'))).toBe(
    "newer",
  );
});

test.each([[["red", null]], [["#14245a"]], ["#14245a"], [[7, 7]]])(
  "a link with the colours %j is refused",
  async (colours) => {
    const packed = ["", "", ["queens", 2, [], REGIONS, null, colours], [], [], []];
    const data = deflateSync(JSON.stringify(packed)).toString("base64url");
    expect(await decodeLink(`2/${data}/`)).toBe("foreign");
  },
);

test("an own puzzle keeps its colours through a backup", async () => {
  const [here, there] = [fakeStorage().tab(), fakeStorage().tab()];
  new OwnPuzzles(here).save("x", COLOURED);
  await readBackup(there, await backupOf(here));
  expect(filesIn(new OwnPuzzles(there))).toEqual([COLOURED]);
});
