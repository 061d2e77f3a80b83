/** The path's chapters and their lengths, which the build takes from the packs. */
import { range } from "../../core/lists";
import type { SeriesName } from "../../generated/messages";
import exported from "../../generated/path.json";
import { path, seriesWords } from "../../text/around";

export interface Stop {
  series: SeriesName;
  chapter: string;
  /** From 1, which has the tutorial. */
  number: number;
}

type Outline = Record<SeriesName, { cover: string; chapters: Record<string, number> }>;

const outline: Outline = exported;

/** A level's key in its pack. */
export const keyOf = ({ chapter, number }: Stop): string => `${chapter}/${number}`;

/** A level's name in storage. */
export const idOf = (stop: Stop): string => `path/${stop.series}/${keyOf(stop)}`;

type Chapter = Omit<Stop, "number">;

export const nameOf = ({ series, chapter }: Chapter): string =>
  seriesWords[series].chapters[chapter][0];

export const ideaOf = ({ series, chapter }: Chapter): string =>
  seriesWords[series].chapters[chapter][1];

export const titleOf = (stop: Stop): string => path.level(nameOf(stop), stop.number);

export const linkTo = (stop: Stop): string => `#/${idOf(stop)}`;

export const seriesLink = (series: SeriesName): string => `#/path/${series}`;

/** The code of a series' first board. */
export const coverOf = (series: SeriesName): string => outline[series].cover;

export const chaptersOf = (series: SeriesName): Stop[][] =>
  Object.entries(outline[series].chapters).map(([chapter, count]) =>
    range(count).map((index) => ({ series, chapter, number: index + 1 })),
  );

export const stopsOf = (series: SeriesName): Stop[] => chaptersOf(series).flat();

export const solvedAmong = (stops: Stop[], solved: ReadonlySet<string>): Stop[] =>
  stops.filter((stop) => solved.has(idOf(stop)));

/** The first unsolved level after the one with this id, or else before it. */
export function nextStop(series: SeriesName, solved: ReadonlySet<string>, after?: string) {
  const stops = stopsOf(series);
  const last = after ?? [...solved].findLast((id) => id.startsWith(`path/${series}/`));
  const at = stops.findIndex((stop) => idOf(stop) === last) + 1;
  return [...stops.slice(at), ...stops.slice(0, at)].find((stop) => !solved.has(idOf(stop)));
}
