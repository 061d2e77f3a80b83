/** Chooses the next endless puzzle, and keeps some ready for when the bank runs out. */
import { type Choice, SEEDS, usualChoice } from "../../catalog/recipes";
import { SERIES } from "../../families";
import type { Position, SeriesName } from "../../generated/messages";
import type { Pack } from "../../parts/bank";
import type { Solver } from "../../solver/client";
import type { Endless, EndlessStock } from "../../storage/endlessStock";
import { hashOf } from "../../storage/identity";
import { encodeLink } from "../../storage/links";
import type { Saves } from "../../storage/saves";

const KEPT_READY = 3;

export const packOf = (series: SeriesName): string => `endless-${series}`;

export const saveNameOf = (start: Position): string => `endless/${hashOf(start)}`;

/** How to make more when the bank runs low. */
export const choiceFor = ({ series, level }: Endless): Choice =>
  usualChoice(SERIES[series].generators[0], level);

const ofLevel = (pack: Pack, { level }: Endless) =>
  [...pack.values()].filter((entry) => entry.level === level);

const packed = (position: Position) => encodeLink({ title: "", about: "", position });

/** A puzzle that has not been played here, packed for an address. Null if there is none left. */
export async function deal(
  endless: Endless,
  pack: Pack,
  stock: EndlessStock,
  saves: Saves,
): Promise<string | null> {
  const banked = ofLevel(pack, endless);
  const played = await saves.allNames("endless/");
  const { dealt, spares } = stock.of(endless);
  stock.note(endless, () => ({ opened: Date.now() }));
  if (dealt >= banked.length && spares.length > 0) {
    stock.note(endless, () => ({ spares: spares.slice(1) }));
    return spares[0];
  }
  // Going round again finds those that were opened and passed over.
  for (let at = dealt; at < dealt + banked.length; at += 1) {
    const position = banked[at % banked.length].start();
    if (played.has(saveNameOf(position))) continue;
    stock.note(endless, () => ({ dealt: at + 1 }));
    return packed(position);
  }
  return null;
}

/** Has the solver make puzzles while few are left, until the returned function is called. */
export function restock(
  endless: Endless,
  loading: Promise<Pack>,
  stock: EndlessStock,
  solver: Solver,
): () => void {
  let cancel = () => {};
  let isWanted = true;
  function makeOne(pack: Pack) {
    const { dealt, spares } = stock.of(endless);
    const banked = Math.max(0, ofLevel(pack, endless).length - dealt);
    if (!isWanted || banked + spares.length >= KEPT_READY) return;
    const seed = Math.floor(Math.random() * SEEDS);
    cancel = solver.ask(
      { type: "generate", ...choiceFor(endless), seed },
      async ({ done, answer }) => {
        const spare = done && answer?.position && (await packed(answer.position));
        if (!spare) return;
        stock.note(endless, ({ spares }) => ({ spares: [...spares, spare] }));
        makeOne(pack);
      },
    );
  }
  loading.then(makeOne, () => {});
  return () => {
    isWanted = false;
    cancel();
  };
}
