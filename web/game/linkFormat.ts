/**
 * Version 1 of what a link holds, as docs/sharing.md describes it. Old links must open for ever,
 * so nothing here may change: a new layout is a new version.
 */
import * as v from "valibot";
import type { Cell, Move, Puzzle, PuzzleFile } from "../generated/messages";
import { range } from "./moves";

/** Each cell as its step from the one before. Rows of cells then repeat, which deflates well. */
function packCells(cells: Cell[]): number[] {
  return cells.flatMap((cell, at) =>
    cell.map((value, axis) => value - (cells[at - 1]?.[axis] ?? 0)),
  );
}

function unpackCells(steps: number[], dimensions: number): Cell[] {
  let last = range(dimensions).fill(0);
  return range(Math.ceil(steps.length / dimensions)).map((at) => {
    last = last.map((value, axis) => value + steps[at * dimensions + axis]);
    return last;
  });
}

function packPuzzle(puzzle: Puzzle): unknown[] {
  switch (puzzle.kind) {
    case "queens":
      return ["queens", puzzle.size, packCells(puzzle.blocked), puzzle.regions];
    case "tiles": {
      const { grid, turns, gaps, spares, board } = puzzle;
      const pieces = puzzle.pieces.map(({ name, copies, cells }) => [
        name,
        copies,
        packCells(cells),
      ]);
      return ["tiles", grid, turns, gaps, spares, packCells(board), pieces];
    }
    case "edges": {
      const { rows, columns, match, turns, border, tiles } = puzzle;
      return ["edges", rows, columns, match, turns, border, tiles];
    }
  }
}

function packMove(move: Move): unknown[] {
  if ("piece" in move) return [move.piece, packCells(move.cells)];
  return "tile" in move ? [...move.cell, move.tile, move.turn] : move.cell;
}

export function pack({ title, about, position: { puzzle, given, moves } }: PuzzleFile): unknown[] {
  return [title, about, packPuzzle(puzzle), given.map(packMove), moves.map(packMove)];
}

// Only as much is checked here as unpacking needs. `puzzleFileSchema` checks the result.
const any = v.unknown();
const steps = v.array(v.number());
const packedPuzzle = v.union([
  v.strictTuple([v.literal("queens"), any, steps, any]),
  v.strictTuple([
    v.literal("tiles"),
    any,
    any,
    any,
    any,
    steps,
    v.array(v.strictTuple([any, any, steps])),
  ]),
  v.strictTuple([v.literal("edges"), any, any, any, any, any, any]),
]);
const packedMove = v.union([
  v.strictTuple([v.string(), steps]),
  v.strictTuple([v.number(), v.number()]),
  v.strictTuple([v.number(), v.number(), v.number(), v.number()]),
]);
const packedFile = v.strictTuple([
  any,
  any,
  packedPuzzle,
  v.array(packedMove),
  v.array(packedMove),
]);

function unpackPuzzle(packed: v.InferOutput<typeof packedPuzzle>, dimensions: number) {
  switch (packed[0]) {
    case "queens": {
      const [kind, size, blocked, regions] = packed;
      return { kind, size, blocked: unpackCells(blocked, dimensions), regions };
    }
    case "tiles": {
      const [kind, grid, turns, gaps, spares, board, kinds] = packed;
      const pieces = kinds.map(([name, copies, cells]) => ({
        name,
        copies,
        cells: unpackCells(cells, dimensions),
      }));
      return { kind, grid, turns, gaps, spares, board: unpackCells(board, dimensions), pieces };
    }
    case "edges": {
      const [kind, rows, columns, match, turns, border, tiles] = packed;
      return { kind, rows, columns, match, turns, border, tiles };
    }
  }
}

function unpackMove(packed: v.InferOutput<typeof packedMove>, dimensions: number) {
  const [first, second, tile, turn] = packed;
  if (Array.isArray(second)) return { piece: first, cells: unpackCells(second, dimensions) };
  return tile === undefined ? { cell: [first, second] } : { cell: [first, second], tile, turn };
}

/** Gives an unchecked puzzle file, or throws. */
export function unpack(packed: unknown): unknown {
  const [title, about, puzzle, given, moves] = v.parse(packedFile, packed, { abortEarly: true });
  const dimensions = puzzle[1] === "cube" ? 3 : 2;
  const position = {
    puzzle: unpackPuzzle(puzzle, dimensions),
    given: given.map((move) => unpackMove(move, dimensions)),
    moves: moves.map((move) => unpackMove(move, dimensions)),
  };
  return { title, about, position };
}
