import { hasCell, inReadingOrder } from "../../core/cells";
import type { Cell, Piece, PieceMove, TilesPuzzle } from "../../generated/messages";
import type { Grid } from "../../grids/grid";
import { isSolid } from "../../grids/grid";
import { cornered } from "../../grids/shapes";
import type { Controls, Words } from "../../table/describe";
import { flatControls, toolKeys } from "../../table/describe";
import { ranges, text } from "../../text";
import { labelAt } from "./labels";
import { shownName } from "./letters";
import { fewestOf, gridOf, hasRanges } from "./rules";
import { fittingWords } from "./solid/fitting";

export type Goal = "exact" | "gaps" | "spares" | "free";

export const goalOf = ({ gaps, spares }: TilesPuzzle): Goal =>
  gaps ? (spares ? "free" : "gaps") : spares ? "spares" : "exact";

export function goalText(puzzle: TilesPuzzle): string {
  const goal = goalOf(puzzle);
  if (goal !== "free" && !hasRanges(puzzle)) return text.rules[goal];
  const needed = puzzle.pieces
    .filter((piece) => fewestOf(puzzle, piece) > 0)
    .map(
      (piece) =>
        `${shownName(puzzle, piece.name)}\u00a0${text.play.copies(fewestOf(puzzle, piece))}`,
    );
  if (needed.length === 0) return puzzle.gaps ? ranges.free : text.rules.spares;
  return `${puzzle.gaps ? ranges.gaps : ranges.fill} ${ranges.needed(needed.join(", "))}`;
}

export const turnsInSpace = (puzzle: TilesPuzzle): boolean =>
  isSolid(gridOf(puzzle)) && puzzle.turns !== "none";

/** A piece off the board, with its shape. */
export function describePiece(grid: Grid, name: string, cells: Cell[]): string {
  const { spoken } = text;
  const shape = spoken.cells(inReadingOrder(cornered(grid, cells)));
  return spoken.facts([spoken.piece(name), spoken.shape(shape)]);
}

export const words: Words<TilesPuzzle, PieceMove> = {
  name: ({ grid }) => text.gallery.kinds[grid],
  rules(puzzle) {
    const turning = turnsInSpace(puzzle) ? text.rules.solid : text.rules.turns[puzzle.turns];
    return text.spoken.sentences([goalText(puzzle), turning]);
  },
  size: ({ board, pieces }) =>
    text.sizes.tiling(
      board.length,
      pieces.reduce((sum, { copies }) => sum + copies, 0),
    ),
  controls(puzzle) {
    const solid = isSolid(gridOf(puzzle));
    const name = solid ? "cubes" : "flat";
    const { steps, keys }: Omit<Controls, "lesson"> = solid
      ? {
          steps: (help) => help.cubes,
          keys: toolKeys("takeNext", "nextWay", "previousWay", "place"),
        }
      : flatControls(puzzle.turns);
    return {
      lesson: [name, text.firstTime[name]],
      steps: (help) => [...steps(help), help.painting],
      keys,
    };
  },
  reason(puzzle, { code, numbers = [] }) {
    const [free, needed] = numbers;
    if (code === "area" && needed > free && hasRanges(puzzle)) return ranges.area(free, needed);
    const isDomino = ({ cells }: Piece) =>
      cells.length === 2 && hasCell(gridOf(puzzle).neighbours(cells[0]), cells[1]);
    return code === "colours" && puzzle.pieces.every(isDomino) && text.dominoColours(numbers);
  },
  fitting: fittingWords,
  label: labelAt,
  occupant: (puzzle, { piece }) => text.spoken.piece(shownName(puzzle, piece)),
};
