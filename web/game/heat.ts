/** Reads the solver's count of solutions for each next move. */
import type { Cell, Heat, Move, Puzzle, TileMove } from "../generated/messages";
import { labelsOf } from "./edges";
import { cellKey, cellsOf, moveKey, pieceOf, range } from "./moves";

export interface CellHeat {
  cell: Cell;
  solutions: number;
}

// The solver names only one of several identical edge tiles, so those go by their labels.
function pieceLook(puzzle: Puzzle, name: string): string {
  if (puzzle.kind !== "edges") return name;
  const turns = range(puzzle.turns === "none" ? 1 : 4);
  return turns.map((turn) => labelsOf(puzzle, Number(name), turn).join(" ")).sort()[0];
}

function moveLook(puzzle: Puzzle, move: Move): string {
  if (puzzle.kind !== "edges") return moveKey(move);
  const { cell, tile, turn } = move as TileMove;
  return [cell, ...labelsOf(puzzle, tile, turn)].join(" ");
}

/** For each cell, the solutions in which this piece covers it. Queens have the name "". */
export function heatByCell(puzzle: Puzzle, heat: Heat | null, name: string | null): CellHeat[] {
  if (!heat || name === null) return [];
  const look = pieceLook(puzzle, name);
  const cells = new Map<string, CellHeat>();
  for (const { move, solutions } of heat.moves) {
    if (pieceLook(puzzle, pieceOf(move)) !== look) continue;
    for (const cell of cellsOf(move)) {
      const before = cells.get(cellKey(cell))?.solutions ?? 0;
      cells.set(cellKey(cell), { cell, solutions: before + Number(solutions) });
    }
  }
  return [...cells.values()];
}

export function solutionsKept(puzzle: Puzzle, heat: Heat, move: Move): number {
  const look = moveLook(puzzle, move);
  return Number(heat.moves.find((each) => moveLook(puzzle, each.move) === look)?.solutions ?? 0);
}
