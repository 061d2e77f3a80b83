import type { VNode } from "preact";
import { beforeAll, expect, test, vi } from "vitest";
import type { Recipe } from "../catalog/recipes";
import { LESSONS } from "../parts/lessons";
import * as links from "../parts/links";
import { isMode } from "../play/route";
import { text } from "../text";
import { days } from "../text/around";
import { followHistory, visit } from "../ui/back";
import { pageOn, send, setTime } from "./page.test-helper";
import { routeOf } from "./routes";

// The screens' libraries would take the fake window for a real one.
beforeAll(async () => {
  for (const address of ["#/", "#/learn", "#/edit", "#/paste", "#/picture", "#/guide", "#/stats"])
    await routeOf(address)?.[1]();
}, 60_000);

/** A game's save name, or a screen's name and properties. */
async function openedAt(address: string) {
  const opened = await pageOn().open(address);
  if (isMode(opened)) return { game: opened.saveName };
  const { type, props } = opened as VNode<object>;
  return { ...props, screen: Object(type).name };
}

test("the page follows its address", () => {
  followHistory();
  location.hash = "#/play/nauck";
  send("hashchange");
  expect(visit.value).toEqual({ address: "#/play/nauck" });
});

test.each<[string, object]>([
  ["", { screen: "Home" }],
  ["#", { screen: "Home" }],
  ["#/", { screen: "Home" }],
  ["#/puzzles", { screen: "MorePuzzles" }],
  ["#/lessons", { screen: "Lessons" }],
  ["#/make", { screen: "Making" }],
  ["#/paste", { screen: "PasteScreen" }],
  ["#/booklet", { screen: "Booklet" }],
  ["#/booklet?kind=stars&count=6", { screen: "Booklet" }],
  ["#/picture", { screen: "PictureScreen" }],
  ["#/edit", { screen: "Editor", id: undefined }],
  ["#/edit/abc", { screen: "Editor", id: "abc" }],
  ["#/stats", { screen: "Stats" }],
  ["#/guide", { screen: "Guide" }],
  ["#/guide/what-if", { screen: "Guide" }],
  ["#/learn", { screen: "Lesson", name: LESSONS[0] }],
  ["#/learn/queens?size=6", { screen: "Lesson", name: "queens" }],
  ["#/daily", { screen: "Calendar", day: undefined }],
  ["#/daily/2027-01-05", { screen: "Calendar", day: "2027-01-05" }],
  ["#/path", { screen: "Chapters", series: "regions" }],
  ["#/path/edges", { screen: "Chapters", series: "edges" }],
  ["#/path/edges/only/2", { game: "play/path/edges/only/2" }],
  ["#/play/nauck", { game: "play/nauck" }],
  ["#/play/queens-32", { game: "play/queens-32" }],
  ["#/daily/tiles/2026-12-31", { game: "daily/2026-12-31/tiles" }],
  ["#/endless/stars", { game: expect.stringMatching(/^endless\//) }],
  ["#/endless/tiles/hard", { game: expect.stringMatching(/^endless\//) }],
])("%j opens its screen", async (address, expected) => {
  expect(await openedAt(address)).toMatchObject(expected);
});

test.each(LESSONS)("the lesson %s has an address", async (name) => {
  expect(await openedAt(links.lessonLink(name))).toMatchObject({ screen: "Lesson", name });
});

test.each<[string, Recipe]>([
  ["regions/7/hard/5", { generator: "regions", size: 7, level: "hard", seed: 5 }],
  ["queens/4/easy/0", { generator: "queens", size: 4, level: "easy", seed: 0 }],
  [
    "queens/16/easy/2147483647",
    { generator: "queens", size: 16, level: "easy", seed: 2 ** 31 - 1 },
  ],
  ["calendar-10-06/easy/1", { generator: "calendar-10-06", size: null, level: "easy", seed: 1 }],
])("generated/%s is made from a seed alone, and read from its puzzle", async (path, recipe) => {
  const [bare, whole] = [`#/generated/${path}`, `#/generated/${path}/1/abc/`];
  expect([links.recipeLink(recipe), links.recipeLink(recipe, "1/abc/")]).toEqual([bare, whole]);
  expect(await openedAt(bare)).toMatchObject({ screen: "Making", recipe });
  expect(await openedAt(whole)).toMatchObject({ screen: "BrokenLink", fault: "foreign" });
});

test("a daily is that of the local date, unless its address has one", async () => {
  setTime("2027-03-01T23:50");
  expect(await openedAt(links.dailyLink("edges"))).toEqual({ game: "daily/2027-03-01/edges" });
  const dated = links.datedLink({ name: "regions", day: "2027-02-28" });
  expect(await openedAt(dated)).toEqual({ game: "daily/2027-02-28/regions" });
});

test.each([
  ...["%", "nothing", "play", "play/a/b", "linked", "paths", "learn/nothing", "daily/cubes"],
  ...["daily/stars/2027-02-30", "daily/2027-13-01", "daily/stars/2020-01-01", "edit/a/b"],
  ...["endless", "endless/cubes", "endless/stars/mild", "path/cubes", "path/edges/only/0"],
  ...["nothing", "queens-0", "queens-33", "calendar-02-30"].map((id) => `play/${id}`),
  ...["regions/13/easy/1", `edges/3/easy/${2 ** 31}`, "queens/8/mild/1", "queens/easy/1"].map(
    (recipe) => `generated/${recipe}`,
  ),
  ...["nauck", "calendar", "mutilated-chessboard"].map((id) => `generated/${id}/easy/1`),
])("#/%s is no address", async (path) => {
  expect(await openedAt(`#/${path}`)).toEqual({ screen: "Missing" });
});

test.each<[string, object]>([
  ["#/own/abc", { screen: "Missing", ...text.notKept }],
  ["#/daily/stars/2027-01-07", { screen: "Missing", ...days.early }],
  ["#/link", { screen: "BrokenLink", fault: "cut_off" }],
  ["#/link/6/DATA/", { screen: "BrokenLink", fault: "newer" }],
  ["#/picture/2/DATA/", { screen: "BrokenLink", fault: "foreign" }],
  ["#/endless/tiles/hard/1/DA", { screen: "BrokenLink", fault: "cut_off" }],
])("%s says why it can't be opened", async (address, expected) => {
  expect(await openedAt(address)).toEqual(expected);
});

test("an address whose pack can't be fetched fails, and opens at the next try", async () => {
  vi.spyOn(globalThis, "fetch").mockRejectedValueOnce(new Error("offline"));
  await expect(openedAt("#/path/stars/ways/2")).rejects.toThrow("offline");
  expect(await openedAt("#/path/stars/ways/2")).toEqual({ game: "play/path/stars/ways/2" });
});
