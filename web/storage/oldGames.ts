/** The first release named an own puzzle's game after its JSON, whose order an edit could change. */
import * as v from "valibot";
import { digest } from "../core/digest";
import { unpackHistory } from "../core/history";
import { range } from "../core/lists";
import { isSolved } from "../core/rules";
import { familyOf } from "../families";
import type { Position } from "../generated/messages";
import { hashOf, ownMark } from "./identity";
import { parsed } from "./kind";
import { OwnPuzzles } from "./ownPuzzles";
import { Progress } from "./progress";
import { GAME, suits } from "./saves";
import type { Store } from "./store";

/** Its editor put `cells` last in each piece that it opened, but not in those added afterwards. */
function oldHashes({ puzzle, given }: Position): string[] {
  const forms =
    "pieces" in puzzle
      ? range(puzzle.pieces.length + 1).map((opened) => ({
          ...puzzle,
          pieces: puzzle.pieces.map(({ name, cells, copies }, at) =>
            at < opened ? { name, copies, cells } : { name, cells, copies },
          ),
        }))
      : [];
  return [puzzle, ...forms].map((form) => digest(JSON.stringify([form, given])));
}

function adopt(store: Store, from: string, to: string, { puzzle, given }: Position): void {
  const [old, here] = [from, to].map((key) => parsed(store.get(key)));
  const { rules } = familyOf(puzzle);
  if (!v.is(GAME.schema, old) || !suits(old, { rules, puzzle, given })) return;
  const save = v.is(GAME.schema, here) ? GAME.merge(here, old) : !store.get(to) && old;
  if (!save) return;
  store.set(to, JSON.stringify(save));
  if (!store.unsaved.peek().has(to)) store.remove(from);
  const { moves } = unpackHistory(old).snapshots[old.at];
  if (isSolved(rules, puzzle, [...given, ...moves])) {
    new Progress(store).markSolved(ownMark({ puzzle, given }));
  }
}

/** Gives each own puzzle the games that were saved for it under such names. */
export function adoptOldGames(store: Store): void {
  const keys = store.keys(`${GAME.key}own/`);
  for (const id of new Set(keys.map((key) => key.split("/")[1]))) {
    const position = new OwnPuzzles(store).find(id)?.position;
    if (!position) continue;
    const prefix = `${GAME.key}own/${id}/`;
    const to = prefix + hashOf(position);
    if (!keys.some((key) => key.startsWith(prefix) && key !== to)) continue;
    for (const hash of oldHashes(position)) adopt(store, prefix + hash, to, position);
  }
}
