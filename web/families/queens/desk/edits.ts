import { hasCell, isIn, withCell } from "../../../core/cells";
import { range } from "../../../core/lists";
import { cellsOf } from "../../../core/moves";
import type { Draft } from "../../../desk/draft";
import { freshName } from "../../../desk/draft";
import type { Cell, QueenMove, QueensPuzzle } from "../../../generated/messages";
import { withoutStrayColours } from "../colours";
import { regionNames } from "../rules";

type Queens = Draft<QueensPuzzle, QueenMove>;

export type Brush = { paints: "queen" | "blocked" } | { paints: "region"; name: string };

/** A board starts as one region, so the largest region never has to be painted. */
export const oneRegion = (size: number): string[][] =>
  range(size).map(() => range(size).map(() => "A"));

/** The name for one more region; null if there are enough. */
export function nextRegion(puzzle: QueensPuzzle): string | null {
  const names = regionNames(puzzle);
  return puzzle.regions && names.length < puzzle.size ? freshName(names) : null;
}

export const queensOf = ({ given }: Queens): Cell[] => given.flatMap(cellsOf);

export function withSize(draft: Queens, size: number): Queens {
  const { puzzle } = draft;
  const frame = [size, size];
  const [background] = regionNames(puzzle);
  const regions =
    puzzle.regions &&
    range(size).map((row) => range(size).map((at) => puzzle.regions?.[row]?.[at] ?? background));
  const blocked = puzzle.blocked.filter((cell) => isIn(frame, cell));
  const given = draft.given.filter((move) => isIn(frame, move.cell));
  return {
    ...draft,
    puzzle: withoutStrayColours({ ...puzzle, size, regions, blocked }),
    given,
    frame,
  };
}

export function withRegions(draft: Queens, wanted: boolean): Queens {
  const regions = wanted ? oneRegion(draft.puzzle.size) : null;
  return withStars({ ...draft, puzzle: withoutStrayColours({ ...draft.puzzle, regions }) }, 1);
}

export function withStars(draft: Queens, stars: number): Queens {
  const { stars: _, ...puzzle } = draft.puzzle;
  return { ...draft, puzzle: stars > 1 ? { ...puzzle, stars } : puzzle };
}

/** Whether a stroke that starts here adds what the brush paints, rather than rubbing it out. */
export function adds(draft: Queens, brush: Brush, cell: Cell): boolean {
  if (brush.paints === "region") return true;
  return !hasCell(brush.paints === "queen" ? queensOf(draft) : draft.puzzle.blocked, cell);
}

export function painted(draft: Queens, brush: Brush, cell: Cell, adding: boolean): Queens {
  const { puzzle } = draft;
  if (brush.paints === "region") {
    const [row, column] = cell;
    const regions = puzzle.regions?.with(row, puzzle.regions[row].with(column, brush.name)) ?? null;
    return { ...draft, puzzle: withoutStrayColours({ ...puzzle, regions }) };
  }
  // A queen and a block never share a square: the later one replaces the other.
  const repaint = (cells: Cell[], what: Brush["paints"]) => {
    if (what === brush.paints) return withCell(cells, cell, adding);
    return adding ? withCell(cells, cell, false) : cells;
  };
  return {
    ...draft,
    puzzle: { ...puzzle, blocked: repaint(puzzle.blocked, "blocked") },
    given: repaint(queensOf(draft), "queen").map((at) => ({ cell: at })),
  };
}
