/** The tables of the statistics, in words. */

import {
  type CatalogPuzzle,
  collection,
  findPuzzle,
  isCardSolved,
  isExhibit,
} from "../../catalog/catalog";
import { LEVELS } from "../../catalog/recipes";
import { SERIES_NAMES } from "../../families";
import { idOf, seriesLink, solvedAmong, stopsOf } from "../../modes/path/outline";
import { dailyLink, endlessLink, playLink } from "../../parts/links";
import type { Services } from "../../parts/services";
import { titleOf } from "../../parts/titles";
import { isOnTime, isUnaided } from "../../storage/dailyResults";
import { text } from "../../text";
import { path, seriesWords, stats } from "../../text/around";
import { clock } from "../../text/formats";
import { dialsOf, shownAs } from "../../toys/dates";
import { bestAndUsual, longestRun } from "./figures";

export interface Sheet {
  title: string;
  solved: number;
  /** Where there is an end to them. */
  outOf?: number;
  columns: string[];
  rows: { name: string; link?: string; cells: string[] }[];
}

const shown = (time: number | null) => (time === null ? "–" : clock(time));

const timeCells = (times: (number | null)[]) => bestAndUsual(times).map(shown);

export function dailySheet({ dailyResults }: Services, day: string): Sheet {
  const attempts = dailyResults.attempts.value;
  const allWins = Object.entries(attempts).filter(([, { solved }]) => solved);
  const rows = SERIES_NAMES.map((name) => {
    const wins = allWins.filter(([key]) => key.endsWith(`/${name}`));
    const onTime = wins
      .filter(([, attempt]) => isOnTime(attempt))
      .map(([key]) => key.split("/")[0]);
    const counts = [wins.length, dailyResults.streak({ name, day }), longestRun(onTime)];
    const cells = [
      ...counts.map(text.number),
      ...timeCells(wins.map(([, win]) => (isUnaided(win) ? win.seconds : null))),
    ];
    return { name: seriesWords[name].name, link: dailyLink(name), cells };
  });
  return {
    title: stats.dailies,
    solved: allWins.length,
    columns: [stats.solved, stats.streak, stats.longest, stats.best, stats.usual],
    rows,
  };
}

export function pathSheet({ progress, times }: Services): Sheet {
  const all = SERIES_NAMES.flatMap(stopsOf);
  const rows = SERIES_NAMES.map((series) => {
    const stops = stopsOf(series);
    const won = solvedAmong(stops, progress.solved.value);
    const bests = won.map((stop) => times.of(idOf(stop)).best);
    const cells = [`${won.length} / ${stops.length}`, ...timeCells(bests)];
    return { name: seriesWords[series].name, link: seriesLink(series), cells };
  });
  return {
    title: path.title,
    solved: solvedAmong(all, progress.solved.value).length,
    outOf: all.length,
    columns: [stats.solved, stats.best, stats.usual],
    rows,
  };
}

/** What tells a toy's set-up from its others: the date, the blockers or the pieces. */
function setUpOf({ id, card, puzzle }: CatalogPuzzle): string {
  if (puzzle.kind !== "tiles") return "";
  const date = dialsOf(puzzle).map(({ part, value }) => shownAs(part, value));
  return (date.length > 0 ? date : id.slice(card.length + 1).split("-")).join(" ");
}

export function collectionSheet({ progress, times }: Services): Sheet {
  const solved = progress.solved.value;
  const cards = collection().filter((entry) => !isExhibit(entry));
  // Other sizes and dates have rows too, though only the gallery's own are counted.
  const rows = [...solved]
    .flatMap((id) => findPuzzle(id) ?? [])
    .map((entry) => {
      const { id } = entry;
      return {
        name: [titleOf(entry), setUpOf(entry)].filter(Boolean).join(" · "),
        link: playLink(id),
        cells: [shown(times.of(id).best)],
      };
    });
  return {
    title: stats.collection,
    solved: cards.filter((card) => isCardSolved(card, solved)).length,
    outOf: cards.length,
    columns: [stats.best],
    rows,
  };
}

export function endlessSheet({ times }: Services): Sheet {
  const kinds = [
    ...SERIES_NAMES.flatMap((series) =>
      LEVELS.map((level) => ({
        name: `${seriesWords[series].name} · ${text.gallery.levels[level]}`,
        link: endlessLink({ series, level }),
        bests: times.bests(`endless/${series}/${level}/`),
      })),
    ),
    { name: stats.madeToOrder, bests: times.bests("generated/") },
  ].filter(({ bests }) => bests.length > 0);
  return {
    title: stats.endless,
    solved: kinds.flatMap(({ bests }) => bests).length,
    columns: [stats.solved, stats.best, stats.usual],
    rows: kinds.map(({ bests, ...kind }) => ({
      ...kind,
      cells: [text.number(bests.length), ...timeCells(bests)],
    })),
  };
}
