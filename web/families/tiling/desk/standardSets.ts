import { findPuzzle } from "../../../catalog/catalog";
import { extentOf, hasCell } from "../../../core/cells";
import { range } from "../../../core/lists";
import type { Cell, GridName, Turns } from "../../../generated/messages";
import { GRIDS } from "../../../grids";
import type { Grid } from "../../../grids/grid";
import { isSolid } from "../../../grids/grid";
import { cornered, formKey, orientations } from "../../../grids/shapes";

export interface Shape {
  name: string;
  cells: Cell[];
}

/** Every shape of one size, or a catalogue puzzle's pieces, which have their customary names. */
type Source = { size: number; names?: string } | { puzzle: string };

const SETS = {
  square: {
    pentominoes: { puzzle: "pentominoes-6x10" },
    tetrominoes: { size: 4, names: "ILTSO" },
    trominoes: { size: 3, names: "IV" },
    dominoes: { size: 2, names: "D" },
    hexominoes: { size: 6 },
  },
  hex: { tetrahexes: { puzzle: "tetrahexes" }, trihexes: { size: 3 }, pentahexes: { size: 5 } },
  triangle: {
    hexiamonds: { puzzle: "hexiamonds" },
    pentiamonds: { size: 5 },
    heptiamonds: { size: 7 },
  },
  cube: { soma: { puzzle: "soma-cube" }, tetracubes: { size: 4 }, pentacubes: { size: 5 } },
  ball: { beads: { puzzle: "bead-pyramid" }, tetraspheres: { size: 4 } },
} satisfies Record<GridName, Record<string, Source>>;

export type SetName = { [Grid in GridName]: keyof (typeof SETS)[Grid] }[GridName];

export const freestTurns = (grid: Grid): Turns => (isSolid(grid) ? "rotate" : "flip");

/** The same for any two shapes that differ only by a slide, a turn or, if flat, a flip. */
export function congruenceKey(grid: Grid, cells: Cell[]): string {
  const forms = orientations(grid, cells, freestTurns(grid));
  return forms.map((form) => formKey(grid, form)).sort()[0];
}

/** A shape turned to be as low as it can, in the top left corner. */
function laidFlat(grid: Grid, cells: Cell[]): Cell[] {
  const forms = orientations(grid, cells, freestTurns(grid));
  return forms
    .map((form) => cornered(grid, form))
    .reduce((a, b) => (extentOf(b)[0] < extentOf(a)[0] ? b : a));
}

/** Every connected shape of `size` cells, each once, in a fixed order. */
export function polyforms(grid: Grid, size: number): Cell[][] {
  if (size === 1) return [[range(grid.dimensions).fill(0)]];
  const grown = polyforms(grid, size - 1).flatMap((cells) =>
    cells
      .flatMap(grid.neighbours)
      .filter((cell) => !hasCell(cells, cell))
      .map((cell) => [...cells, cell]),
  );
  const distinct = new Map(grown.map((cells) => [congruenceKey(grid, cells), cells]));
  return [...distinct].sort().map(([, cells]) => laidFlat(grid, cells));
}

function shapesOf(grid: Grid, source: Source): Shape[] {
  if ("puzzle" in source) {
    const puzzle = findPuzzle(source.puzzle)?.puzzle;
    return puzzle?.kind === "tiles" ? puzzle.pieces : [];
  }
  return polyforms(grid, source.size).map((cells, index) => ({
    name: source.names?.[index] ?? String(index + 1),
    cells,
  }));
}

export interface PieceSet {
  name: SetName;
  shapes: Shape[];
}

export function pieceSets(grid: GridName): PieceSet[] {
  return Object.entries<Source>(SETS[grid]).map(([name, source]) => ({
    name: name as SetName,
    shapes: shapesOf(GRIDS[grid], source),
  }));
}
