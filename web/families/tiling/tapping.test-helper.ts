/** A simulated player, who taps in a few neighbouring pieces and never presses Done. */
import { findPuzzle } from "../../catalog/catalog";
import { hasCell, inReadingOrder } from "../../core/cells";
import { Game } from "../../core/game";
import { cellsOf, without } from "../../core/moves";
import type { Cell, PieceMove, TilesPuzzle } from "../../generated/messages";
import { FlatHand } from "../../table/flatHand";
import { Painter } from "./painter";
import { piecesOf } from "./pieces";
import { allPlacements, gridOf, rules } from "./rules";

type Random = () => number;

export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const pick = <T>(items: T[], random: Random) => items[Math.floor(random() * items.length)];

export const toy = (id: string) => findPuzzle(id)?.puzzle as TilesPuzzle;

/** Every move. A start that is drawn from these is legal, but seldom has a solution. */
export const anyMoves = (puzzle: TilesPuzzle) =>
  puzzle.pieces.flatMap((piece) => allPlacements(puzzle, piece));

/** Two to six of these moves, each beside an earlier one, with their cells in the order of the taps. */
export function randomStart(puzzle: TilesPuzzle, moves: PieceMove[], random: Random): PieceMove[] {
  const touches = (cells: Cell[], cell: Cell) =>
    cells.length === 0 ||
    gridOf(puzzle)
      .neighbours(cell)
      .some((next) => hasCell(cells, next));
  const start: PieceMove[] = [];
  for (let left = pick([2, 3, 4, 5, 6], random); left > 0; left -= 1) {
    const taken = start.flatMap(cellsOf);
    const fits = ({ piece, cells }: PieceMove) =>
      start.every((move) => move.piece !== piece) &&
      !cells.some((cell) => hasCell(taken, cell)) &&
      cells.some((cell) => touches(taken, cell));
    const move = pick(moves.filter(fits), random);
    if (!move) break;
    // People tap a piece row by row, or from one cell to the next.
    const cells = random() < 0.5 ? inReadingOrder(move.cells) : [];
    while (cells.length < move.cells.length) {
      const next = move.cells.filter((cell) => !hasCell(cells, cell) && touches(cells, cell));
      cells.push(pick(next, random));
    }
    start.push({ piece: move.piece, cells });
  }
  return start;
}

/** Taps come 250 to 550 ms apart. A pause adds 600 to 2,000, and one comes by chance in 20 taps. */
export function tapIn(puzzle: TilesPuzzle, start: PieceMove[], pauses: boolean, random: Random) {
  let time = 0;
  const game = new Game(rules, puzzle, []);
  const painter = new Painter(game, new FlatHand(game, piecesOf(puzzle)), () => time);
  for (const { cells } of start) {
    for (const [at, cell] of cells.entries()) {
      const isPause = (pauses && at === 0) || random() < 0.05;
      time += 250 + 300 * random() + (isPause ? 600 + 1400 * random() : 0);
      painter.press(cell);
    }
  }
  const isRight = () =>
    game.moves.value.length === start.length && without(start, game.moves.value).length === 0;
  return { game, painter, isRight };
}
