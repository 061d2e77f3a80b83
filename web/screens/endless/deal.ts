/** Chooses the next endless puzzle, and keeps some ready for when the bank runs out. */
import type { Pack } from "../../catalog/bank";
import { choiceFor, type Endless } from "../../catalog/endless";
import { SEEDS } from "../../catalog/recipes";
import { positionOf } from "../../families";
import type { Position } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import type { EndlessStock } from "../../storage/endlessStock";
import { encodeLink } from "../../storage/links";
import type { Saves } from "../../storage/saves";

const KEPT_READY = 3;

const codesOf = (pack: Pack, { level }: Endless) =>
  [...pack.values()].filter((entry) => entry.level === level).map(({ code }) => code);

const packed = (position: Position) => encodeLink({ title: "", about: "", position });

/** A puzzle that has not been played here, packed for an address. Null if there is none left. */
export async function deal(
  endless: Endless,
  pack: Pack,
  stock: EndlessStock,
  saves: Saves,
): Promise<string | null> {
  const codes = codesOf(pack, endless);
  const { dealt, spares } = stock.of(endless);
  stock.note(endless, () => ({ opened: Date.now() }));
  if (dealt >= codes.length && spares.length > 0) {
    stock.note(endless, () => ({ spares: spares.slice(1) }));
    return spares[0];
  }
  // Going round again finds those that were opened and passed over.
  for (let at = dealt; at < dealt + codes.length; at += 1) {
    const position = positionOf(codes[at % codes.length]);
    if (saves.hasEndless(position)) continue;
    stock.note(endless, () => ({ dealt: at + 1 }));
    return packed(position);
  }
  return null;
}

/** Has the solver make puzzles while few are left, until the returned function is called. */
export function restock(
  endless: Endless,
  pack: Pack,
  stock: EndlessStock,
  solver: Solver,
): () => void {
  let cancel = () => {};
  let isWanted = true;
  function makeOne() {
    const { dealt, spares } = stock.of(endless);
    const banked = Math.max(0, codesOf(pack, endless).length - dealt);
    if (!isWanted || banked + spares.length >= KEPT_READY) return;
    const seed = Math.floor(Math.random() * SEEDS);
    cancel = solver.ask(
      { type: "generate", ...choiceFor(endless), seed },
      async ({ done, answer }) => {
        const spare = done && answer?.position && (await packed(answer.position));
        if (!spare) return;
        stock.note(endless, ({ spares }) => ({ spares: [...spares, spare] }));
        makeOne();
      },
    );
  }
  makeOne();
  return () => {
    isWanted = false;
    cancel();
  };
}
