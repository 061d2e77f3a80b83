/** What the gallery can tell about a saved game. */

import { loadPack, type Series } from "../../catalog/bank";
import { findChallenge } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import { isBanked, localDay, placeInBank } from "../../catalog/daily";
import type { Level } from "../../generated/messages";
import { hashOf, type Start } from "../../storage/identity";
import { decodeLink } from "../../storage/links";
import type { Save } from "../../storage/saves";
import { type Listed, listUnderway } from "../../storage/underway";
import { text } from "../../text";
import { titleOf } from "../challenge";
import { boardOf } from "../daily/board";
import { generatorTitle } from "../endless/challenge";
import { challengeAt } from "../path/challenge";
import { findStop } from "../path/outline";
import { routeOf } from "../route";
import type { Services } from "../services";

export interface Description {
  title: string;
  /** Set if the title doesn't tell it. */
  series?: Series;
  /** A daily's own day, and otherwise the day of the last move. */
  day: string;
  start?: Start;
  level?: Level;
  challenge?: Challenge;
}

export function unfinishedGames({ store, own }: Services, today: string): Listed[] {
  return listUnderway(store, (address, key) => {
    const route = routeOf(address);
    if (route.screen === "own") {
      // A game from before an edit is not the one that this address opens.
      const file = own.find(route.id);
      return file !== null && key.endsWith(hashOf(file.position));
    }
    // Today's puzzles have cards of their own.
    return route.screen !== "daily" || route.daily.day !== today;
  });
}

/** The saved title may be in another language, or may have been edited since. */
async function byAddress(
  { address, start }: Save,
  own: Services["own"],
): Promise<Partial<Description>> {
  const route = routeOf(address);
  switch (route.screen) {
    case "play": {
      const challenge = findChallenge(route.id);
      return challenge
        ? { title: titleOf(challenge), start: challenge, level: challenge.level, challenge }
        : {};
    }
    case "daily": {
      const { daily } = route;
      const { pack, key } = placeInBank(daily);
      const banked = isBanked(daily.day) ? await loadPack(pack).catch(() => null) : null;
      const level = boardOf(daily, start, banked?.get(key))?.level;
      return { title: text.daily.names[daily.name], day: daily.day, level };
    }
    case "path": {
      const stop = findStop(route.address);
      const challenge = stop && (await challengeAt(stop).catch(() => null));
      const board = challenge && {
        title: challenge.title,
        start: challenge,
        level: challenge.level,
      };
      return { series: stop?.series, ...board };
    }
    case "endless":
      return { title: text.maker.series[route.series], level: route.level };
    case "generated":
      return { title: generatorTitle(route.recipe.generator), level: route.recipe.level };
    case "own": {
      const file = own.find(route.id);
      return { title: file?.title.trim(), start: file?.position };
    }
    case "link": {
      const file = await decodeLink(route.path);
      return typeof file === "string" ? {} : { start: file.position };
    }
    default:
      return {};
  }
}

export async function describe(save: Save, own: Services["own"]): Promise<Description> {
  const known = await byAddress(save, own);
  return {
    day: localDay(save.changed),
    start: save.start,
    ...known,
    title: known.title || save.title,
  };
}
