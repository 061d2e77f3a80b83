/** What a booklet can be of: a series, or one of a toy's boards. */
import { boardsOf, type CatalogPuzzle, findPuzzle, TOYS } from "../../catalog/catalog";
import { type Choice, makesChallenges, usualChoice } from "../../catalog/recipes";
import { SERIES, SERIES_NAMES } from "../../families";
import type { Level, Position, SeriesName } from "../../generated/messages";
import { packOf } from "../../modes/endless/deal";
import { banked } from "../../modes/endless/recipes";
import { packIfAny } from "../../parts/bank";
import { titleOf } from "../../parts/titles";
import { seriesWords } from "../../text";

export interface Kind {
  /** As in the address. */
  id: string;
  title: string;
  /** No daily is among them. */
  banked(level: Level): Promise<Position[]>;
  /** How the solver makes more. */
  choice(level: Level): Choice;
}

function kindOf(id: string, title: string, generator: string, bank: Kind["banked"]): Kind {
  const choice = (level: Level) => usualChoice(generator, level);
  return { id, title, banked: bank, choice };
}

const ofSeries = (name: SeriesName) =>
  kindOf(name, seriesWords[name].name, SERIES[name].generators[0], async (level) =>
    [...(await packIfAny(packOf(name))).values()]
      .filter((entry) => entry.level === level)
      .map((entry) => entry.start()),
  );

const ofToy = (toy: CatalogPuzzle) =>
  kindOf(toy.id, titleOf(toy), toy.id, async (level) => {
    const positions = [];
    for await (const { position } of banked(usualChoice(toy.id, level))) positions.push(position);
    return positions;
  });

export const SERIES_KINDS: Kind[] = SERIES_NAMES.map(ofSeries);

/** A toy that is set up by a date, dice or a choice of pieces has no starts to copy. */
export const TOY_KINDS: Kind[] = TOYS.flatMap((id) => findPuzzle(id) ?? [])
  .flatMap(boardsOf)
  .flatMap(({ id }) => findPuzzle(id) ?? [])
  .filter((board) => makesChallenges(board) && !board.toy?.set_up)
  .map(ofToy);

export const usualPerPage = (id: string): number => SERIES[id as SeriesName]?.perPage ?? 4;

export const findKind = (id: string | null): Kind | undefined =>
  [...SERIES_KINDS, ...TOY_KINDS].find((kind) => kind.id === id);
