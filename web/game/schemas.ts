/** Checks a puzzle that comes from outside: from a link, or from storage. */
import * as v from "valibot";
import type { Cell, Move, Position, Puzzle, PuzzleFile } from "../generated/messages";
import { cellSet, cellsOf } from "./moves";

// The limits of docs/puzzle-files.md. The solver itself refuses too many placements.
const MOST_QUEENS = 1000;
const MOST_TILES = 1024;
const MOST_CELLS = 10_000;
const MOST_PIECE_CELLS = 20_000;

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const name = v.pipe(v.string(), v.regex(/\S/), v.regex(/^[^\p{Cc}\p{Cs}]+$/u));
const cell = v.pipe(v.array(between(-MOST_CELLS, MOST_CELLS)), v.minLength(2), v.maxLength(3));
const distinctCells = v.pipe(
  v.array(cell),
  v.check((cells) => cellSet(cells).size === cells.length),
);

const queens = v.object({
  kind: v.literal("queens"),
  size: between(1, MOST_QUEENS),
  blocked: distinctCells,
  regions: v.nullable(v.array(v.array(name))),
});

const piece = v.object({
  name,
  cells: v.pipe(distinctCells, v.nonEmpty()),
  copies: between(1, MOST_CELLS),
});

const tiles = v.object({
  kind: v.literal("tiles"),
  grid: v.picklist(["square", "hex", "triangle", "cube"]),
  turns: v.picklist(["flip", "rotate", "none"]),
  gaps: v.boolean(),
  spares: v.boolean(),
  board: v.pipe(distinctCells, v.nonEmpty(), v.maxLength(MOST_CELLS)),
  pieces: v.pipe(v.array(piece), v.nonEmpty()),
});

const edges = v.object({
  kind: v.literal("edges"),
  rows: between(1, MOST_TILES),
  columns: between(1, MOST_TILES),
  match: v.picklist(["same", "opposite"]),
  turns: v.picklist(["rotate", "none"]),
  border: v.nullable(name),
  tiles: v.pipe(v.array(v.pipe(v.array(name), v.length(4))), v.maxLength(MOST_TILES)),
});

const move = v.union([
  v.strictObject({ cell }),
  v.strictObject({ piece: name, cells: v.pipe(v.array(cell), v.nonEmpty()) }),
  v.strictObject({ cell, tile: between(1, MOST_TILES), turn: between(0, 3) }),
]);

export { cell as cellSchema, move as moveSchema };

const dimensionsOf = (puzzle: Puzzle) =>
  puzzle.kind === "tiles" && puzzle.grid === "cube" ? 3 : 2;

function isCoherent(puzzle: Puzzle): boolean {
  const isCell = (at: Cell) => at.length === dimensionsOf(puzzle);
  const isWithin = (size: number) => (at: Cell) =>
    isCell(at) && at.every((value) => value >= 0 && value < size);
  switch (puzzle.kind) {
    case "queens": {
      const { size, blocked, regions } = puzzle;
      if (!blocked.every(isWithin(size))) return false;
      if (!regions) return true;
      const isSquare = [regions, ...regions].every(({ length }) => length === size);
      return isSquare && new Set(regions.flat()).size === size;
    }
    case "tiles": {
      const { grid, turns, gaps, spares, board, pieces } = puzzle;
      const drawn = pieces.flatMap(({ cells }) => cells);
      return (
        board.every(isWithin(MOST_CELLS)) &&
        drawn.length <= MOST_PIECE_CELLS &&
        drawn.every(isCell) &&
        new Set(pieces.map((each) => each.name)).size === pieces.length &&
        !(gaps && spares) &&
        !(grid === "cube" && turns === "flip")
      );
    }
    case "edges":
      return puzzle.tiles.length === puzzle.rows * puzzle.columns;
  }
}

/** A move may break the rules, but must be of this puzzle, and have a place in its drawing. */
function moveTest(puzzle: Puzzle): (made: Move) => boolean {
  switch (puzzle.kind) {
    case "queens":
      return (made) => !("piece" in made || "tile" in made);
    case "tiles": {
      const names = new Set(puzzle.pieces.map((each) => each.name));
      const top = Math.max(...puzzle.board.map(([layer]) => layer));
      const isDrawn = ([layer]: Cell) => puzzle.grid !== "cube" || (layer >= 0 && layer <= top);
      return (made) => "piece" in made && names.has(made.piece) && made.cells.every(isDrawn);
    }
    case "edges":
      return (made) => "tile" in made && made.tile <= puzzle.tiles.length;
  }
}

function isSound({ puzzle, given, moves }: Position): boolean {
  const placed = [...given, ...moves];
  return (
    isCoherent(puzzle) &&
    placed.every(moveTest(puzzle)) &&
    placed.flatMap(cellsOf).every((at) => at.length === dimensionsOf(puzzle))
  );
}

const position = v.object({
  puzzle: v.variant("kind", [queens, tiles, edges]),
  given: v.array(move),
  moves: v.array(move),
});

// Stopping at the first fault keeps the checks across fields from data that is past a limit.
export const puzzleFileSchema: v.GenericSchema<unknown, PuzzleFile> = v.config(
  v.object({
    title: v.string(),
    about: v.string(),
    position: v.pipe(
      position,
      v.check((parsed) => isSound(parsed)),
    ),
  }),
  { abortEarly: true },
);
