/** The path's chapters and their lengths, which the build takes from the packs. */
import { SERIES, type Series } from "../../catalog/bank";
import { range } from "../../core/lists";
import exported from "../../generated/path.json";

export interface Stop {
  series: Series;
  chapter: string;
  /** From 1, which is the guided board. */
  number: number;
}

type Outline = Record<Series, { cover: string; chapters: Record<string, number> }>;

const outline: Outline = exported;

/** A level's key in its pack. */
export const keyOf = ({ chapter, number }: Stop): string => `${chapter}/${number}`;

/** A level's name in storage. */
export const idOf = (stop: Stop): string => `path/${stop.series}/${keyOf(stop)}`;

export const linkTo = (stop: Stop): string => `#/${idOf(stop)}`;

export const seriesLink = (series: Series): string => `#/path/${series}`;

/** The code of a series' first board. */
export const coverOf = (series: Series): string => outline[series].cover;

export const chaptersOf = (series: Series): Stop[][] =>
  Object.entries(outline[series].chapters).map(([chapter, count]) =>
    range(count).map((index) => ({ series, chapter, number: index + 1 })),
  );

export const stopsOf = (series: Series): Stop[] => chaptersOf(series).flat();

export const findStop = (address: string): Stop | undefined =>
  SERIES.flatMap(stopsOf).find((stop) => linkTo(stop) === address);

export const solvedAmong = (stops: Stop[], solved: ReadonlySet<string>): Stop[] =>
  stops.filter((stop) => solved.has(idOf(stop)));

/** The first unsolved level after the one with this id, or else before it. */
export function nextStop(series: Series, solved: ReadonlySet<string>, after?: string) {
  const stops = stopsOf(series);
  const last = after ?? [...solved].findLast((id) => id.startsWith(`path/${series}/`));
  const at = stops.findIndex((stop) => idOf(stop) === last) + 1;
  return [...stops.slice(at), ...stops.slice(0, at)].find((stop) => !solved.has(idOf(stop)));
}
