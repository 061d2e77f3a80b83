import { afterEach, expect, test, vi } from "vitest";
import { findPuzzle } from "../catalog/catalog";
import type { Recipe } from "../catalog/recipes";
import { LESSONS } from "../parts/lessons";
import * as router from "../parts/links";

const page = vi.hoisted(() => {
  const events = new EventTarget();
  vi.stubGlobal("location", { hash: "#/paste" });
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  return events;
});

const { routeOf } = router;

afterEach(() => void vi.useRealTimers());

test("the route starts at the page's address, and follows it", () => {
  expect(router.route.value).toEqual({ screen: "paste" });
  location.hash = router.playLink("nauck");
  page.dispatchEvent(new Event("hashchange"));
  expect(router.route.value).toEqual({ screen: "play", id: "nauck" });
});

test.each<[string, router.Route]>([
  ["", { screen: "gallery" }],
  ["#", { screen: "gallery" }],
  [router.GALLERY_LINK, { screen: "gallery" }],
  [router.editLink(), { screen: "edit" }],
  [router.editLink("abc"), { screen: "edit", id: "abc" }],
  [router.ownLink("abc"), { screen: "own", id: "abc" }],
  [router.packedLink("1/DATA/"), { screen: "link", path: "1/DATA/", source: "link" }],
  ["#/link", { screen: "link", path: "", source: "link" }],
  ["#/picture", { screen: "picture" }],
  ["#/picture/2/DATA/", { screen: "link", path: "2/DATA/", source: "picture" }],
  ["#/daily", { screen: "calendar" }],
  ["#/daily/2027-01-05", { screen: "calendar", day: "2027-01-05" }],
  ["#/endless/stars", { screen: "endless", series: "stars" }],
  [
    "#/endless/tiles/hard/1/DATA/",
    { screen: "endless", series: "tiles", level: "hard", packed: "1/DATA/" },
  ],
  ["#/path", { screen: "path", address: "#/path" }],
  ["#/path/edges/only/2", { screen: "path", address: "#/path/edges/only/2" }],
  ["#/stats", { screen: "stats" }],
  ["#/learn", { screen: "learn", lesson: LESSONS[0] }],
])("%j opens its screen", (hash, route) => {
  expect(routeOf(hash)).toEqual(route);
});

test.each(LESSONS)("the lesson %s has an address", (lesson) => {
  expect(routeOf(router.lessonLink(lesson))).toEqual({ screen: "learn", lesson });
});

test.each<[string, Recipe]>([
  ["regions/7/hard/5", { generator: "regions", size: 7, level: "hard", seed: 5 }],
  ["queens/4/easy/0", { generator: "queens", size: 4, level: "easy", seed: 0 }],
  [
    "queens/16/easy/2147483647",
    { generator: "queens", size: 16, level: "easy", seed: 2 ** 31 - 1 },
  ],
  ["calendar-10-06/easy/1", { generator: "calendar-10-06", size: null, level: "easy", seed: 1 }],
])("generated/%s opens with a seed alone, and with its puzzle", (path, recipe) => {
  const [bare, whole] = [`#/generated/${path}`, `#/generated/${path}/1/abc/`];
  expect([router.recipeLink(recipe), router.recipeLink(recipe, "1/abc/")]).toEqual([bare, whole]);
  expect(routeOf(bare)).toEqual({ screen: "generated", recipe });
  expect(routeOf(whole)).toEqual({ screen: "generated", recipe, packed: "1/abc/" });
});

test("a daily is that of the local date, unless its address has one", () => {
  vi.setSystemTime(new Date(2026, 2, 1, 23, 50));
  expect(routeOf(router.dailyLink("edges"))).toEqual({
    screen: "daily",
    daily: { name: "edges", day: "2026-03-01" },
  });
  const daily = { name: "regions", day: "2026-02-28" } as const;
  expect(routeOf(router.datedLink(daily))).toEqual({ screen: "daily", daily });
});

test.each([
  ...["%", "nothing", "play", "play/a/b", "linked", "paths", "learn/nothing", "daily/cubes"],
  ...["daily/stars/2027-02-30", "daily/2027-13-01", "endless/cubes", "endless/stars/mild"],
  ...["regions/13/easy/1", `edges/3/easy/${2 ** 31}`, "queens/8/mild/1", "queens/easy/1"].map(
    (recipe) => `generated/${recipe}`,
  ),
  ...["nauck", "calendar", "mutilated-chessboard"].map((id) => `generated/${id}/easy/1`),
])("#/%s is no address", (path) => {
  expect(routeOf(`#/${path}`)).toEqual({ screen: "missing" });
});

test.each(["nothing", "queens-0", "queens-33", "calendar-02-30"])("%s is no puzzle", (id) => {
  expect(findPuzzle(id)).toBeFalsy();
});
