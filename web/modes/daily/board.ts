import { type Daily, isBanked, isDay, levelOn, placeInBank } from "../../catalog/daily";
import type { Level, Position } from "../../generated/messages";
import { type Banked, loadBanked } from "../../parts/bank";
import { hashOf } from "../../storage/identity";
import type { Saves } from "../../storage/saves";

export interface DailyBoard {
  position: Position;
  level: Level;
}

export const saveNameOf = ({ name, day }: Daily): string => `daily/${day}/${name}`;

/** The days on which some daily has a saved game, in order. */
export async function savedDays(saves: Saves): Promise<string[]> {
  const days = [...(await saves.allNames("daily/"))].map((name) => name.split("/")[1]);
  return [...new Set(days)].filter(isDay).sort();
}

/** A saved game's board wins over the bank's. Before the bank, every daily was medium. */
export function boardOf(daily: Daily, saved?: Position, banked?: Banked): DailyBoard | null {
  const board = banked && { position: banked.start(), level: banked.level };
  if (!saved) return board ?? null;
  const isOld = board ? hashOf(board.position) !== hashOf(saved) : !isBanked(daily.day);
  return { position: saved, level: isOld ? "medium" : levelOn(daily.day) };
}

/** Null for a day with no puzzle. It rejects if that can't be fetched, but a saved game needs no pack. */
export async function loadBoard(daily: Daily, saves: Saves): Promise<DailyBoard | null> {
  await saves.recall(saveNameOf(daily));
  const saved = saves.of(saveNameOf(daily))?.start;
  const { pack, key } = placeInBank(daily);
  const banked = isBanked(daily.day) ? loadBanked(pack, key) : undefined;
  return boardOf(daily, saved, await (saved ? banked?.catch(() => undefined) : banked));
}
