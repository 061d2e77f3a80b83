import { loadPack } from "../../catalog/bank";
import type { Challenge } from "../../catalog/challenge";
import { positionOf } from "../../families";
import { chapters } from "../../text/chapters";
import { path } from "../../text/path";
import { idOf, keyOf, type Stop } from "./outline";

/** Rejects if the pack can't be had. */
export async function challengeAt(stop: Stop): Promise<Challenge> {
  const { series, chapter, number } = stop;
  const banked = (await loadPack(`path-${series}`)).get(keyOf(stop));
  if (!banked) throw new Error(`${idOf(stop)} is not in its pack`);
  const { puzzle, given } = positionOf(banked.code);
  return {
    id: idOf(stop),
    card: "path",
    title: path.level(path.chapters[series][chapter], number),
    about: chapters.ideas[series][chapter],
    level: banked.level,
    puzzle,
    given,
  };
}
