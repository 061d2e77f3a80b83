/** What the search finds. */
import type { CatalogPuzzle } from "../../catalog/catalog";
import { boardsOf, coverOf } from "../../catalog/catalog";
import { familyOf, SERIES, SERIES_NAMES, seriesOf } from "../../families";
import type { SeriesName } from "../../generated/messages";
import { GRIDS } from "../../grids";
import { isSolid } from "../../grids/grid";
import { wordsOf } from "../../parts/titles";
import { text } from "../../text";
import { home, seriesWords } from "../../text/around";
import { hasEditions, TILES_SOLD_AS } from "../../toys/edition";
import { matches, namesBrand } from "./search";

// What people call any toy. Shops use the English words in every language.
const TOY_WORDS = "the toy puzzle game wooden";

export function isFound(entry: CatalogPuzzle, query: string): boolean {
  const { id, puzzle, level } = entry;
  const { title, about } = wordsOf(entry);
  const series = seriesOf(puzzle);
  const { rules, words } = familyOf(puzzle);
  const { sold_as: brands = [], makers = [] } = boardsOf(entry).at(0)?.toy ?? {};
  const names = [
    title,
    id,
    words.name(puzzle),
    text.gallery.levels[level],
    series ? seriesWords[series].name : "",
    // Few of the tilings are pentominoes.
    series && puzzle.kind !== "tiles" ? SERIES[series].knownAs : "",
    isSolid(GRIDS[rules.grid(puzzle)]) ? "3d" : "",
    hasEditions(entry) && coverOf(entry) === entry.card ? "daily" : "",
    ...(entry.toy ? [TOY_WORDS, home.toyWords] : []),
    hasEditions(entry) ? home.calendarWords : "",
  ];
  // A brand with a word of the description, such as "IQ Fit", is most likely another toy.
  const described = about
    .split(". ")
    .filter((part) => !brands.some((brand) => matches(brand, [part])));
  return (
    matches(query, [...names, ...described]) ||
    matches(query, [...names, ...brands, ...makers]) ||
    namesBrand(query, brands)
  );
}

/** Picture tiles differ from box to box, so the search leads to entering them. */
export const findsTiles = (query: string): boolean =>
  query.trim() !== "" &&
  (matches(query, [home.tiles, ...TILES_SOLD_AS]) || namesBrand(query, TILES_SOLD_AS));

/** The series whose daily, and those whose endless puzzles, fit the query. */
export function seriesFound(query: string): Record<"daily" | "endless", SeriesName[]> {
  const fitting = (way: "daily" | "endless") =>
    SERIES_NAMES.filter((series) =>
      matches(query, [way, home.ways[way], seriesWords[series].name, SERIES[series].knownAs]),
    );
  return query.trim()
    ? { daily: fitting("daily"), endless: fitting("endless") }
    : { daily: [], endless: [] };
}
