/** Changes to a board that was read from a picture. Its cells and dominoes may not add up. */
import { hasCell, sameCell, withCell } from "../../../core/cells";
import { freshName } from "../../../desk/draft";
import type { Cell, DominoMove, Position, Sighting } from "../../../generated/messages";
import { isOnBoard, painted, sizeOf, withDomino } from "../desk/edits";
import { dominoName, laid, pipsOf } from "../dominoes";
import { cornered, cornerOf, type Laid, shifted, stepped } from "../drafts";
import { boardOf, regionsOf } from "../regions";

/** A position that is known to be of this family. */
export const asLaid = (position: Position) => position as Laid;

export const moveAt = ({ moves }: Laid, cell: Cell): DominoMove | undefined =>
  moves.find(({ cells }) => hasCell(cells, cell));

/** For each of the puzzle's dominoes, the move that has laid it. */
export function layings({ puzzle, moves }: Laid): (DominoMove | undefined)[] {
  const left = [...moves];
  return puzzle.dominoes.map((pips) => {
    const at = left.findIndex((move) => dominoName(move.pips) === dominoName(pips));
    return at < 0 ? undefined : left.splice(at, 1)[0];
  });
}

/** The domino on the cell goes back to the tray. */
export const lifted = (read: Laid, cell: Cell): Laid => ({
  ...read,
  moves: read.moves.filter((move) => move !== moveAt(read, cell)),
});

/** A domino that loses a cell goes back to the tray. */
export function withName(read: Laid, cell: Cell, name: string): Laid {
  const puzzle = painted(read.puzzle, [cell], name);
  return { ...(isOnBoard(puzzle, cell) ? read : lifted(read, cell)), puzzle };
}

/** A domino that the reader missed is added. If none is missing, it comes from the tray. */
export function withLaid(read: Laid, cells: Cell[], pips: number[]): Laid {
  const { puzzle } = read;
  const { length } = puzzle.dominoes;
  const isLoose = layings(read).some(
    (move, index) => !move && dominoName(puzzle.dominoes[index]) === dominoName(pips),
  );
  const isListed = isLoose && 2 * length >= boardOf(puzzle).length;
  const moves = [...read.moves, laid(cells, pips)];
  return { ...read, moves, puzzle: isListed ? puzzle : withDomino(puzzle, length, pips) };
}

/** Changes one half of a placed domino, and so the puzzle's list too. */
export function withNumber(read: Laid, cell: Cell, number: number): Laid {
  const move = moveAt(read, cell);
  if (!move) return read;
  const pips = move.pips.map((old, half) => (sameCell(move.cells[half], cell) ? number : old));
  const index = layings(read).indexOf(move);
  return {
    ...read,
    puzzle: withDomino(read.puzzle, index < 0 ? read.puzzle.dominoes.length : index, pips),
    moves: read.moves.map((each) => (each === move ? { ...move, pips } : each)),
  };
}

/** Changes, adds or removes a domino of the tray, which ends the doubt about it. */
export function withLoose(sighting: Sighting, index: number, pips?: number[]): Sighting {
  const read = asLaid(sighting.position);
  const others = sighting.doubtful_pieces?.filter((each) => each !== index) ?? [];
  return {
    ...sighting,
    position: { ...read, puzzle: withDomino(read.puzzle, index, pips) },
    doubtful_pieces: others.map((each) => (!pips && each > index ? each - 1 : each)),
  };
}

/** Leaves one free cell on each side of the board, so that a missed one can be pressed. */
function withMargin(sighting: Sighting): Sighting {
  const read = asLaid(sighting.position);
  if (boardOf(read.puzzle).length === 0) return sighting;
  const step = cornerOf(read.puzzle).map((first) => 1 - first);
  const position = shifted(read, step, 1);
  const [[rows, columns], [height, width]] = [sizeOf(read.puzzle), sizeOf(position.puzzle)];
  const [origin, right, , below] = sighting.corners;
  // A screenshot is not slanted, so its grid goes on evenly.
  const corner = (row: number, column: number) =>
    origin.map(
      (at, axis) =>
        at +
        ((right[axis] - at) * (column - step[1])) / columns +
        ((below[axis] - at) * (row - step[0])) / rows,
    );
  const doubtful = sighting.doubtful.map((cell) => stepped(cell, step));
  const corners = [corner(0, 0), corner(0, width), corner(height, width), corner(height, 0)];
  return { ...sighting, position, corners, doubtful };
}

/** The tray shows only the loose dominoes, so a doubt about a placed one goes to its cells. */
export function prepared(sighting: Sighting): Sighting {
  const moves = layings(asLaid(sighting.position));
  const pieces = sighting.doubtful_pieces ?? [];
  const doubtful = pieces
    .flatMap((index) => moves[index]?.cells ?? [])
    .reduce((cells: Cell[], cell) => withCell(cells, cell, true), sighting.doubtful);
  const loose = pieces.filter((index) => !moves[index]);
  return withMargin({ ...sighting, doubtful, doubtful_pieces: loose });
}

/** One spelling for a board, however it was corrected, and whichever dominoes were still in the tray. */
export function settled(read: Laid): Laid {
  const { puzzle, ...rest } = cornered(read);
  const letters = new Map<string, string>();
  for (const { name } of regionsOf(puzzle)) letters.set(name, freshName([...letters.values()]));
  const regions = puzzle.regions.map((row) => row.map((name) => letters.get(name) ?? name));
  const rules = Object.fromEntries([...letters].map(([name, to]) => [to, puzzle.rules[name]]));
  const dominoes = puzzle.dominoes.map(dominoName).sort().map(pipsOf);
  return { ...rest, puzzle: { ...puzzle, regions, rules, dominoes } };
}
