import * as v from "valibot";
import { isIn } from "../../core/cells";
import type { LinkForm } from "../../core/linkForm";
import { fields, packCells, unpackCells } from "../../core/linkForm";
import type { Schema } from "../../core/schema";
import { areShort, between, cellSchema, distinctCells, nameSchema } from "../../core/schema";
import limits from "../../generated/limits.json";
import type { QueenMove, QueensPuzzle } from "../../generated/messages";
import { ownColour, withoutStrayColours } from "./colours";
import { hasStars, regionNames } from "./rules";

const MOST_ON_PAGE = 64;

const hasAllRegions = (puzzle: QueensPuzzle) =>
  !puzzle.regions || regionNames(puzzle).length === puzzle.size;

export const schema: Schema<QueensPuzzle, QueenMove> = {
  puzzle: v.object({
    kind: v.literal("queens"),
    size: between(1, limits.queens),
    blocked: distinctCells,
    regions: v.nullable(v.array(v.array(nameSchema))),
    // One is left out, so that a puzzle has one spelling and its games one name.
    stars: v.optional(between(2, limits.stars)),
    colours: v.optional(v.record(nameSchema, v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)))),
  }),
  move: v.strictObject({ cell: cellSchema }),
  isCoherent(puzzle) {
    const { size, blocked, regions } = puzzle;
    return (
      blocked.every((cell) => isIn([size, size], cell)) &&
      (regions
        ? [regions, ...regions].every(({ length }) => length === size)
        : !hasStars(puzzle)) &&
      hasAllRegions(puzzle)
    );
  },
  fitsOnPage: (puzzle) => puzzle.size <= MOST_ON_PAGE && areShort(regionNames(puzzle)),
  drafts: {
    isFinished: hasAllRegions,
    pruned: withoutStrayColours,
    padded(puzzle) {
      const byRow = (row: string[], at: number) => row.map((name) => name.trim() && String(at));
      return { ...puzzle, regions: puzzle.regions === null ? null : puzzle.regions.map(byRow) };
    },
  },
};

function unpackColours(puzzle: QueensPuzzle, packed: unknown): object {
  const colours = fields(packed, puzzle.size);
  const named = regionNames(puzzle).map((name, at) => [name, colours[at]]);
  return withoutStrayColours({
    ...puzzle,
    colours: Object.fromEntries(named.filter(([, colour]) => colour !== null)),
  });
}

export const link: LinkForm<QueensPuzzle, QueenMove> = {
  pack(puzzle) {
    const { size, blocked, regions, stars } = puzzle;
    const colours = regionNames(puzzle).map((name) => ownColour(puzzle, name) ?? null);
    const more = colours.some(Boolean) ? [stars ?? null, colours] : stars ? [stars] : [];
    return [size, packCells(blocked), regions, ...more];
  },
  packMove: ({ cell }) => cell,
  unpack(packed) {
    const length = Math.min(Math.max(packed.length, 3), 5);
    const [size, blocked, regions, stars, colours] = fields(packed, length);
    const withStars = length === 4 || (length === 5 && stars !== null);
    const plain = { size, blocked: unpackCells(blocked, 2), regions, ...(withStars && { stars }) };
    const puzzle = length === 5 ? unpackColours(plain as QueensPuzzle, colours) : plain;
    return { puzzle, unpackMove: (cell) => ({ cell }) };
  },
};
