import { cellKey } from "../../../core/cells";
import type { PieceMove, TilesPuzzle } from "../../../generated/messages";
import { gridOf } from "../rules";
import { cellsUnder } from "./scene";

/**
 * An order to build in, from the bottom up. Each piece rests on the ground or on an earlier piece,
 * and none must be slid under an earlier one, as far as the solid allows. Placing a piece never
 * spoils either for another, so taking the best each time finds such an order if there is one.
 */
export function buildingOrder(
  puzzle: TilesPuzzle,
  given: PieceMove[],
  moves: PieceMove[],
): PieceMove[] {
  const grid = gridOf(puzzle);
  const ground = Math.min(...puzzle.board.map(([layer]) => layer));
  const owners = new Map(
    [...given, ...moves].flatMap((move) => move.cells.map((cell) => [cellKey(cell), move])),
  );
  const waiting = moves.map((move) => {
    const under = move.cells.flatMap((cell) => cellsUnder(grid, cell));
    const lacks = new Set(under.flatMap((cell) => owners.get(cellKey(cell)) ?? []));
    lacks.delete(move);
    const layers = move.cells.map(([layer]) => layer);
    const level = layers.reduce((sum, layer) => sum + layer) / layers.length;
    return { move, lacks, level, rests: layers.includes(ground) };
  });
  function place(move: PieceMove): PieceMove {
    for (const other of waiting) if (other.lacks.delete(move)) other.rests = true;
    return move;
  }
  given.forEach(place);
  return moves.map(() => {
    waiting.sort(
      (a, b) =>
        Number(b.rests) - Number(a.rests) || a.lacks.size - b.lacks.size || a.level - b.level,
    );
    return place(waiting.splice(0, 1)[0].move);
  });
}
