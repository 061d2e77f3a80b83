/** The one look-up. Nothing outside this folder imports a single family. */

import type { Layout } from "../board/layout";
import { layOut } from "../board/layout";
import type { Shaped } from "../board/outline";
import { Game } from "../core/game";
import type { Move, Position, Puzzle, SeriesName } from "../generated/messages";
import { GRIDS } from "../grids";
import { describePlace } from "../table/describe";
import { text } from "../text";
import { edges } from "./edges";
import type { Family, Series, Worksheet } from "./family";
import { pips } from "./pips";
import { queens } from "./queens";
import { tiling } from "./tiling";

type Kind = Puzzle["kind"];

const FAMILIES: Record<Kind, Family> = { queens, tiles: tiling, edges, pips };

export const KINDS = Object.keys(FAMILIES) as Kind[];

/** Give it only this puzzle and its moves: the types can't tell one family's from another's. */
export const familyOf = ({ kind }: { kind: Kind }): Family => FAMILIES[kind];

export const loadWorksheet = async ({ kind }: Puzzle): Promise<Worksheet> =>
  (await import("./worksheets")).WORKSHEETS[kind];

export const SERIES = Object.assign({}, ...KINDS.map((kind) => FAMILIES[kind].series)) as Record<
  SeriesName,
  Series
>;

export const SERIES_NAMES = Object.keys(SERIES) as SeriesName[];

export const seriesOf = (puzzle: Puzzle): SeriesName | undefined =>
  SERIES_NAMES.find((name) => familyOf(puzzle).series[name]?.holds(puzzle));

export function layoutOf(puzzle: Puzzle, layersAcross?: number): Layout & Shaped {
  const { rules, art } = familyOf(puzzle);
  const [grid, cells] = [GRIDS[rules.grid(puzzle)], rules.cells(puzzle)];
  const looks = { isRound: art.isRound?.(puzzle), badgeShift: art.badgeShift };
  const layout = { ...layOut(grid, cells, layersAcross), ...looks };
  const blockers = art.blockers?.(puzzle) ?? [];
  // An edge row may be all blockers, and must stay in the picture.
  return blockers.length > 0
    ? { ...layout, box: layOut(grid, [...cells, ...blockers]).box }
    : layout;
}

/** The position's moves and crosses are its first step. */
export function newGame(start: Position): Game {
  const game = new Game(familyOf(start.puzzle).rules, start.puzzle, start.given);
  game.setUp(start);
  return game;
}

export const describeMove = (puzzle: Puzzle, move: Move): string =>
  text.spoken.at(familyOf(puzzle).words.occupant(puzzle, move), describePlace(move));

/** The puzzle that a code of the bank stands for. */
export function positionOf(code: string): Position {
  const [kind, ...fields] = code.split(":");
  return FAMILIES[kind as Kind].fromBank(fields);
}
