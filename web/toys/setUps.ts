/** Ways to set a toy up anew. */
import type { CatalogPuzzle } from "../catalog/catalog";
import { labelOn, withBlockers } from "../catalog/variants";
import { hasCell, inReadingOrder } from "../core/cells";
import { shuffled } from "../core/lists";
import { cellsOf } from "../core/moves";
import type { Cell, TilesPuzzle } from "../generated/messages";
import { packedLink, playLink } from "../parts/links";
import type { Mode } from "../play/mode";
import type { Solver } from "../solver/client";
import { encodeLink } from "../storage/links";
import { dialsOf, idWords } from "./dates";

// With a few to spare there is nearly always a solution, and which pieces it takes still varies.
const SPARE_PIECES = 3;

let due: string | null = null;

/** This toy will open with its set-up, once. */
export function arriveWithSetUp({ card }: CatalogPuzzle): void {
  due = card;
}

export function isSetUpDue({ card }: CatalogPuzzle): boolean {
  const isDue = due === card;
  due = null;
  return isDue;
}

/** A face of each die. Where dice share cells, one gives way to another if it has no other face. */
export function rolled({ choices = [], blockers = [] }: TilesPuzzle): Cell[] {
  const dice = choices.map(shuffled);
  const owners = new Map<string, { die: number; cell: Cell }>();
  const seat = (die: number, tried: Set<string>): boolean =>
    dice[die].some((cell) => {
      const key = String(cell);
      if (tried.has(key)) return false;
      const owner = owners.get(key);
      if (owner && !seat(owner.die, tried.add(key))) return false;
      owners.set(key, { die, cell });
      return true;
    });
  const isSeated = dice.every((_, die) => seat(die, new Set()));
  return isSeated ? [...owners.values()].map(({ cell }) => cell) : blockers;
}

/** The address of this puzzle with other blockers. Null if it is too large for a link. */
export async function linkWith(
  { title, about, start }: Mode,
  cells: Cell[],
  card?: string,
): Promise<string | null> {
  const old = start.puzzle as TilesPuzzle;
  const dials = dialsOf(withBlockers(old, cells));
  const blockers = dials.length > 0 ? cells : inReadingOrder(cells);
  const puzzle = withBlockers(old, blockers);
  if (card) {
    const words = dials.length > 0 ? idWords(dials) : blockers.map((cell) => labelOn(old, cell));
    return playLink([card, ...words].join("-"));
  }
  const given = start.given.filter((move) => !cellsOf(move).some((at) => hasCell(cells, at)));
  const path = await encodeLink({ title, about, position: { puzzle, given, moves: [] } });
  return path && packedLink(path);
}

/** Has the solver find pieces that fill so many rows. Returns a function that cancels it. */
export function deal(
  solver: Solver,
  all: TilesPuzzle,
  length: number,
  onDealt: (names: string[] | null) => void,
): () => void {
  const board = all.board.filter(([, column]) => column < length);
  let cancel = () => {};
  function attempt() {
    const pieces = shuffled(all.pieces).slice(0, length + SPARE_PIECES);
    const puzzle = { ...all, colours: undefined, board, pieces, spares: true };
    const position = { puzzle, given: [], moves: [] };
    cancel = solver.ask({ type: "solutions", position, start: 0, limit: 1 }, (reply) => {
      const moves = reply.answer?.solutions.at(0);
      if (!reply.done) return;
      if (moves) onDealt(moves.flatMap((move) => ("piece" in move ? move.piece : [])));
      else if (reply.error) onDealt(null);
      else attempt();
    });
  }
  attempt();
  return () => cancel();
}
