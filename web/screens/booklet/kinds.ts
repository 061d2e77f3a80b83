/** What a booklet can be of: a series, or one of a toy's boards. */
import { boardsOf, type CatalogPuzzle, findPuzzle, TOYS } from "../../catalog/catalog";
import { type Choice, makesChallenges, usualChoice } from "../../catalog/recipes";
import { familyOf, SERIES, SERIES_NAMES } from "../../families";
import type { Level, Position, Puzzle, SeriesName } from "../../generated/messages";
import { GRIDS } from "../../grids";
import { isSolid } from "../../grids/grid";
import { choiceFor, packOf } from "../../modes/endless/deal";
import { banked } from "../../modes/endless/recipes";
import { packIfAny } from "../../parts/bank";
import { titleOf } from "../../parts/titles";
import { seriesWords } from "../../text/around";

export interface Kind {
  /** As in the address. */
  id: string;
  title: string;
  isToy?: boolean;
  perPage?: number;
  /** No daily is among them. */
  banked(level: Level): Promise<Position[]>;
  /** How the solver makes more. */
  choice(level: Level): Choice;
}

export const hasLayers = (puzzle: Puzzle): boolean =>
  isSolid(GRIDS[familyOf(puzzle).rules.grid(puzzle)]);

const ofSeries = (name: SeriesName): Kind => ({
  id: name,
  title: seriesWords[name].name,
  perPage: SERIES[name].perPage,
  choice: (level) => choiceFor({ series: name, level }),
  banked: async (level) =>
    [...(await packIfAny(packOf(name))).values()]
      .filter((entry) => entry.level === level)
      .map((entry) => entry.start()),
});

const ofToy = (toy: CatalogPuzzle): Kind => ({
  id: toy.id,
  title: titleOf(toy),
  isToy: true,
  perPage: hasLayers(toy.puzzle) ? 2 : undefined,
  choice: (level) => usualChoice(toy.id, level),
  async banked(level) {
    const positions = [];
    for await (const { position } of banked(usualChoice(toy.id, level))) positions.push(position);
    return positions;
  },
});

export const SERIES_KINDS: Kind[] = SERIES_NAMES.map(ofSeries);

/** A toy that is set up by a date, dice or a choice of pieces has no starts to copy. */
export const TOY_KINDS: Kind[] = TOYS.flatMap((id) => findPuzzle(id) ?? [])
  .flatMap(boardsOf)
  .flatMap(({ id }) => findPuzzle(id) ?? [])
  .filter((board) => makesChallenges(board) && !board.toy?.set_up)
  .map(ofToy);

export const findKind = (id: string | null): Kind | undefined =>
  [...SERIES_KINDS, ...TOY_KINDS].find((kind) => kind.id === id);

export const usualPerPage = (id: string): number => findKind(id)?.perPage ?? 4;
