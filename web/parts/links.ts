/** The addresses of the screens. `app/routes.ts` leads from an address to its screen. */
import type { Daily } from "../catalog/daily";
import { type Recipe, recipePath } from "../catalog/recipes";
import type { Level, SeriesName } from "../generated/messages";
import type { Language } from "../text/language";
import type { LessonName } from "./lessons";

export const GALLERY_LINK = "#/";

export const PUZZLES_LINK = "#/puzzles";

export const LESSONS_LINK = "#/lessons";

export const MAKE_LINK = "#/make";

export const PASTE_LINK = "#/paste";

export const BOOKLET_LINK = "#/booklet";

export const PATH_LINK = "#/path";

export const STATS_LINK = "#/stats";

export const PICTURE_LINK = "#/picture";

/** The game of a board that was read from a picture. `path` is as for `packedLink`. */
export const pictureLink = (path: string): string => `${PICTURE_LINK}/${path}`;

export const editLink = (id?: string): string => (id ? `#/edit/${id}` : "#/edit");

export const ownLink = (id: string): string => `#/own/${id}`;

/** `path` is a packed puzzle, from `storage/links.ts`. */
export const packedLink = (path: string): string => `#/link/${path}`;

/** For use outside the page. */
export const wholeAddress = (link: string): string =>
  new URL(link, location.origin + location.pathname).href;

export const playLink = (id: string): string => `#/play/${id}`;

/** Once the puzzle is made, its address holds it packed, since a seed holds only in one release. */
export const recipeLink = (recipe: Recipe, packed?: string): string =>
  `#/generated/${recipePath(recipe)}${packed ? `/${packed}` : ""}`;

export const dailyLink = (name: SeriesName): string => `#/daily/${name}`;

export const datedLink = ({ name, day }: Daily): string => `${dailyLink(name)}/${day}`;

export const calendarLink = (day?: string): string => (day ? `#/daily/${day}` : "#/daily");

/** Without `packed`, it leads on to a new puzzle. Without a level, that is of the last one played. */
export const endlessLink = (
  { series, level }: { series: SeriesName; level?: Level },
  packed?: string,
): string => ["#/endless", series, level, packed].filter(Boolean).join("/");

/** Without a step, it leads on to where the player is. */
export const climbLink = (card: string, step?: number): string =>
  ["#/climb", card, step].filter(Boolean).join("/");

export const lessonLink = (name: LessonName): string => `#/learn/${name}`;

export const guideLink = (technique?: string): string =>
  technique ? `#/guide/${technique.replaceAll("_", "-")}` : "#/guide";

/** The list of landing pages, which are files of their own. */
export const aboutLink = (language: Language): string => `about/${language}/`;
