/** What the search finds. */
import { SERIES, type Series } from "../../catalog/bank";
import type { Challenge } from "../../catalog/challenge";
import { boardsOf } from "../../catalog/toys";
import { familyOf } from "../../families";
import type { Puzzle } from "../../generated/messages";
import { text } from "../../text";
import { home } from "../../text/home";
import { wordsOf } from "../challenge";
import { SOLD_AS, TILES_SOLD_AS } from "../toys/soldAs";
import { matches, namesBrand } from "./search";

/** The names under which players know these games, in any language. */
const KNOWN_AS: Record<string, string> = {
  regions: "queens linkedin",
  stars: "star battle two not touch",
  tiles: "pentominoes polyominoes tiling",
  edges: "edges tiles tetravex",
  cube: "3d",
  ball: "3d",
  calendar: "daily",
};

function seriesOf(puzzle: Puzzle): Series | undefined {
  if (puzzle.kind !== "queens") return puzzle.kind;
  return puzzle.stars ? "stars" : puzzle.regions ? "regions" : undefined;
}

export function isFound(challenge: Challenge, query: string): boolean {
  const { id, card, puzzle, level } = challenge;
  const { title, about } = wordsOf(challenge);
  const series = seriesOf(puzzle);
  // Few of the tilings are pentominoes.
  const kind = puzzle.kind === "tiles" ? puzzle.grid : series;
  const brands = SOLD_AS[boardsOf(card)[0]] ?? [];
  const texts = [
    title,
    about,
    id,
    familyOf(puzzle).words.name(puzzle),
    text.gallery.levels[level],
    series ? text.maker.series[series] : "",
    KNOWN_AS[kind ?? ""] ?? "",
    KNOWN_AS[card] ?? "",
    ...brands,
  ];
  return matches(query, texts) || namesBrand(query, brands);
}

/** Picture tiles differ from box to box, so the search leads to entering them. */
export const findsTiles = (query: string): boolean =>
  query.trim() !== "" &&
  (matches(query, [home.tiles, ...TILES_SOLD_AS]) || namesBrand(query, TILES_SOLD_AS));

/** The series whose daily, and those whose endless puzzles, fit the query. */
export function seriesFound(query: string): Record<"daily" | "endless", Series[]> {
  const fitting = (way: "daily" | "endless") =>
    SERIES.filter((series) =>
      matches(query, [way, home.ways[way], text.maker.series[series], KNOWN_AS[series]]),
    );
  return query.trim()
    ? { daily: fitting("daily"), endless: fitting("endless") }
    : { daily: [], endless: [] };
}
