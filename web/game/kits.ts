import type { EdgesPuzzle, Move, TileMove, TilesPuzzle, Turns } from "../generated/messages";
import {
  allowedPoses,
  centroid,
  distance,
  type FlatGrid,
  formKey,
  LATTICES,
  type Pose,
  posed,
  UPRIGHT,
} from "./grids";
import { cellsOf, modulo, pieceOf, rectangle } from "./moves";
import { pieceNamed, placements } from "./tiles";

/** What a hand needs to know about a box of flat pieces. */
export interface Kit {
  grid: FlatGrid;
  turns: Turns;
  stock: Map<string, number>;
  /** Whether a piece put on another takes its place, rather than overlapping it. */
  swaps: boolean;
  /** Every place on the board for a piece so posed, each listing its middle cells first. */
  placements(name: string, pose: Pose): Move[];
  poseOf(move: Move): Pose;
}

export function stockOf(puzzle: TilesPuzzle): Map<string, number> {
  return new Map(puzzle.pieces.map((piece) => [piece.name, piece.copies]));
}

export function tilesKit(puzzle: TilesPuzzle, grid: FlatGrid): Kit {
  const formOf = (name: string, pose: Pose) => posed(grid, pieceNamed(puzzle, name).cells, pose);
  return {
    grid,
    turns: puzzle.turns,
    stock: stockOf(puzzle),
    swaps: false,
    placements(name, pose) {
      const form = formOf(name, pose);
      const middle = centroid(grid, form);
      const reach = (cell: number[]) => distance(LATTICES[grid].centre(cell), middle);
      const middleFirst = form.toSorted((a, b) => reach(a) - reach(b));
      return placements(puzzle, name, middleFirst);
    },
    poseOf(move) {
      const key = formKey(grid, cellsOf(move));
      const matches = (pose: Pose) => formKey(grid, formOf(pieceOf(move), pose)) === key;
      return allowedPoses(grid, puzzle.turns).find(matches) ?? UPRIGHT;
    },
  };
}

export function edgesKit(puzzle: EdgesPuzzle): Kit {
  return {
    grid: "square",
    turns: puzzle.turns,
    stock: new Map(puzzle.tiles.map((_, index) => [String(index + 1), 1])),
    swaps: true,
    placements: (name, pose) =>
      rectangle(puzzle.rows, puzzle.columns).map((cell) => ({
        cell,
        tile: Number(name),
        turn: modulo(pose.turn, 4),
      })),
    poseOf: (move) => ({ turn: (move as TileMove).turn, flipped: false }),
  };
}
