import { useMemo } from "preact/hooks";
import type { Banked } from "../../catalog/bank";
import { type Daily, isBanked, levelOn, placeInBank } from "../../catalog/daily";
import { positionOf } from "../../families";
import type { Level, Position } from "../../generated/messages";
import { hashOf } from "../../storage/identity";
import type { Saves } from "../../storage/saves";
import { usePack } from "../packs";

export interface DailyBoard {
  position: Position;
  level: Level;
}

/** A saved game's board wins over the bank's. Before the bank, every daily was medium. */
export function boardOf(daily: Daily, saved?: Position, banked?: Banked): DailyBoard | null {
  const board = banked && { position: positionOf(banked.code), level: banked.level };
  if (!saved) return board ?? null;
  const isOld = board ? hashOf(board.position) !== hashOf(saved) : !isBanked(daily.day);
  return { position: saved, level: isOld ? "medium" : levelOn(daily.day) };
}

/** Undefined while it loads, and null if it can't be had. */
export function useDailyBoard(
  daily: Daily,
  saves: Saves,
): [board: DailyBoard | null | undefined, retry: () => void] {
  const { pack: name, key } = placeInBank(daily);
  const [pack, retry] = usePack(isBanked(daily.day) ? name : null);
  const board = useMemo(
    () =>
      pack === undefined ? undefined : boardOf(daily, saves.ofDaily(daily)?.start, pack?.get(key)),
    [pack, daily.day, daily.name],
  );
  return [board, retry];
}
