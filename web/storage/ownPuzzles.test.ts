import { expect, test } from "vitest";
import { BLANKS, blank } from "../families/puzzles.test-helper";
import { blockedStore, fakeStorage } from "./fakeStorage.test-helper";
import { OwnPuzzles } from "./ownPuzzles";

// As version 1 wrote them. Never change these: players have such values.
const FROZEN = {
  "promising.own.v1.tiles":
    '{"changed":1798240000000,"file":{"title":"Two dominoes","about":"","position":{"puzzle":{"kind":"tiles","grid":"square","turns":"flip","gaps":false,"spares":false,"board":[[1,1],[1,2],[2,1],[2,2]],"pieces":[{"name":"D","cells":[[3,3],[3,4]],"copies":2},{"name":"A","cells":[],"copies":1}]},"given":[{"piece":"D","cells":[[1,1],[1,2]]}],"moves":[]}}}',
  "promising.own.v1.edges":
    '{"changed":1798240000001,"file":{"title":"","about":"","position":{"puzzle":{"kind":"edges","rows":1,"columns":1,"match":"opposite","turns":"rotate","border":null,"tiles":[["a","B","",""]]},"given":[],"moves":[]}}}',
};

function storeOf(entries: Record<string, string> = {}) {
  const browser = fakeStorage(entries);
  return { ...browser, own: new OwnPuzzles(browser.tab()) };
}

test("version 1 values are read, and a finished one is trimmed for play", () => {
  const { own } = storeOf(FROZEN);
  expect(own.all().map(({ id }) => id)).toEqual(["edges", "tiles"]);
  expect(own.find("edges")).toBeNull();
  expect(JSON.stringify(own.find("tiles")?.position)).toBe(
    '{"puzzle":{"kind":"tiles","grid":"square","turns":"flip","gaps":false,"spares":false,"board":[[0,0],[0,1],[1,0],[1,1]],"pieces":[{"name":"D","cells":[[0,0],[0,1]],"copies":2}]},"given":[{"piece":"D","cells":[[0,0],[0,1]]}],"moves":[]}',
  );
});

test.each(Object.keys(BLANKS))("a blank draft of %s outlives the page", (kind) => {
  const { own, tab } = storeOf();
  const id = own.add(blank(kind));
  expect(new OwnPuzzles(tab()).draft(id)).toEqual(blank(kind));
});

const sound = FROZEN["promising.own.v1.edges"];

test.each([
  "{",
  "null",
  "7",
  '{"changed":1,"file":{}}',
  sound.replace('"rows":1', '"rows":2'),
  sound.replace('"edges"', '"sudoku"'),
  sound.replace("{", '{"newer":true,'),
])("the value %s is not shown, but set aside", (value) => {
  const entries = { "promising.own.v1.x": value, "promising.own.v5.x": sound };
  const { own, values } = storeOf(entries);
  expect([own.all(), own.draft("x")]).toEqual([[], null]);
  own.save("x", blank("queens"));
  own.remove("x");
  expect([...values.values()].sort()).toEqual(Object.values(entries).sort());
});

test("with storage blocked or full, a puzzle lasts as long as the page, and is marked", () => {
  const full = fakeStorage();
  full.storage.isFull = true;
  for (const store of [blockedStore(), full.tab()]) {
    const own = new OwnPuzzles(store);
    const id = own.add(blank("queens"));
    expect([own.find(id), store.unsaved.value.size]).toEqual([blank("queens"), 1]);
    own.remove(id);
    expect(own.all()).toEqual([]);
  }
});
