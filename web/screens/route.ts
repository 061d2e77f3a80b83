import { signal } from "@preact/signals";
import { SERIES, type Series } from "../catalog/bank";
import { DAILY_NAMES, type Daily, type DailyName, isDay, todays } from "../catalog/daily";
import { LEVELS, parseRecipe, type Recipe, recipePath } from "../catalog/recipes";
import type { Level } from "../generated/messages";
import { LESSONS, type LessonName } from "./learn/lessons";

/** Without a level, it is the one last played. */
interface EndlessKind {
  series: Series;
  level?: Level;
}

export type Route =
  | { screen: "gallery" }
  | { screen: "play"; id: string }
  | { screen: "generated"; recipe: Recipe; packed?: string }
  | { screen: "daily"; daily: Daily }
  | { screen: "calendar"; day?: string }
  | ({ screen: "endless"; packed?: string } & EndlessKind)
  | { screen: "path"; address: string }
  | { screen: "stats" }
  | { screen: "learn"; lesson: LessonName }
  | { screen: "guide"; address: string }
  | { screen: "edit"; id?: string }
  | { screen: "own"; id: string }
  | { screen: "link"; path: string; source: "link" | "picture" }
  | { screen: "picture" }
  | { screen: "paste" }
  | { screen: "missing" };

export const GALLERY_LINK = "#/";

export const PASTE_LINK = "#/paste";

export const PATH_LINK = "#/path";

export const STATS_LINK = "#/stats";

export const PICTURE_LINK = "#/picture";

/** The game of a board that was read from a picture. `path` is as for `packedLink`. */
export const pictureLink = (path: string): string => `${PICTURE_LINK}/${path}`;

export const editLink = (id?: string): string => (id ? `#/edit/${id}` : "#/edit");

export const ownLink = (id: string): string => `#/own/${id}`;

/** `path` is a packed puzzle, from `storage/links.ts`. */
export const packedLink = (path: string): string => `#/link/${path}`;

export const playLink = (id: string): string => `#/play/${id}`;

/** Once the puzzle is made, its address holds it packed, since a seed holds only in one release. */
export const recipeLink = (recipe: Recipe, packed?: string): string =>
  `#/generated/${recipePath(recipe)}${packed ? `/${packed}` : ""}`;

export const dailyLink = (name: DailyName): string => `#/daily/${name}`;

export const datedLink = ({ name, day }: Daily): string => `${dailyLink(name)}/${day}`;

export const calendarLink = (day?: string): string => (day ? `#/daily/${day}` : "#/daily");

/** Without `packed`, it leads on to a new puzzle. */
export const endlessLink = ({ series, level }: EndlessKind, packed?: string): string =>
  ["#/endless", series, level, packed].filter(Boolean).join("/");

export const lessonLink = (name: LessonName): string => `#/learn/${name}`;

export const guideLink = (technique?: string): string =>
  technique ? `#/guide/${technique.replaceAll("_", "-")}` : "#/guide";

function dailyRoute(hash: string): Route {
  const [, undated, day] = /^(.*?)(?:\/(\d{4}-\d\d-\d\d))?$/.exec(hash) ?? [];
  if (day && !isDay(day)) return { screen: "missing" };
  if (undated === calendarLink()) return { screen: "calendar", day };
  const name = DAILY_NAMES.find((each) => dailyLink(each) === undated);
  return name
    ? { screen: "daily", daily: day ? { name, day } : todays(name) }
    : { screen: "missing" };
}

function endlessRoute(hash: string): Route {
  const [, , name, grade, ...rest] = hash.split("/");
  const series = SERIES.find((each) => each === name);
  const level = LEVELS.find((each) => each === grade);
  if (!series || (grade && !level)) return { screen: "missing" };
  return { screen: "endless", series, level, packed: rest.join("/") || undefined };
}

export function routeOf(hash: string): Route {
  if (["", "#", GALLERY_LINK].includes(hash)) return { screen: "gallery" };
  if (hash === PASTE_LINK) return { screen: "paste" };
  if (hash === editLink()) return { screen: "edit" };
  if (/^#\/link(\/|$)/.test(hash)) {
    return { screen: "link", path: hash.slice(packedLink("").length), source: "link" };
  }
  if (hash === PICTURE_LINK) return { screen: "picture" };
  if (hash.startsWith(pictureLink(""))) {
    return { screen: "link", path: hash.slice(pictureLink("").length), source: "picture" };
  }
  if (/^#\/guide(\/|$)/.test(hash)) return { screen: "guide", address: hash };
  if (/^#\/path(\/|$)/.test(hash)) return { screen: "path", address: hash };
  if (hash === STATS_LINK) return { screen: "stats" };
  const [bare] = hash.split("?"); // a lesson reads the rest itself
  const lesson =
    bare === "#/learn" ? LESSONS[0] : LESSONS.find((each) => lessonLink(each) === bare);
  if (lesson) return { screen: "learn", lesson };
  if (hash.startsWith(calendarLink())) return dailyRoute(hash);
  if (hash.startsWith("#/endless/")) return endlessRoute(hash);
  const [, path = "", packed] = /^#\/generated\/(.+?\/[a-z]+\/\d+)(?:\/(.*))?$/.exec(hash) ?? [];
  const recipe = parseRecipe(path);
  if (recipe) return { screen: "generated", recipe, packed };
  const [, screen, id] = /^#\/(play|edit|own)\/([^/]+)$/.exec(hash) ?? [];
  return id ? { screen: screen as "play" | "edit" | "own", id } : { screen: "missing" };
}

export const route = signal(routeOf(location.hash));

addEventListener("hashchange", () => {
  route.value = routeOf(location.hash);
  // The guide goes back to where it was opened from, even after a reload.
  if (route.value.screen === "guide") history.replaceState({ canGoBack: true }, "");
});
