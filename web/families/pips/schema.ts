import * as v from "valibot";
import { inReadingOrder } from "../../core/cells";
import type { LinkForm } from "../../core/linkForm";
import { fields } from "../../core/linkForm";
import type { Schema } from "../../core/schema";
import { areShort, between, cellSchema, nameSchema } from "../../core/schema";
import limits from "../../generated/limits.json";
import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import { drafts } from "./drafts";
import { boardOf, NO_CELL, NO_RULE } from "./regions";

const pips = v.pipe(v.array(between(0, limits.highestPip)), v.length(2));
const side = <T extends v.GenericSchema>(item: T) =>
  v.pipe(v.array(item), v.maxLength(limits.dominoSide));

const RULE = /^(!?=|[<>]?\d{1,4})$/;

// Valibot's records would drop a region that is called "constructor".
const rules = v.custom<PipsPuzzle["rules"]>(
  (table) =>
    table instanceof Object &&
    !Array.isArray(table) &&
    Object.values(table).every((rule) => typeof rule === "string" && RULE.test(rule)),
);

export const schema: Schema<PipsPuzzle, DominoMove> = {
  puzzle: v.object({
    kind: v.literal("pips"),
    regions: side(side(nameSchema)),
    rules,
    dominoes: v.pipe(v.array(pips), v.maxLength(limits.dominoes)),
  }),
  move: v.strictObject({ cells: v.pipe(v.array(cellSchema), v.length(2)), pips }),
  isCoherent(puzzle, placed) {
    const { length } = boardOf(puzzle);
    const names = new Set(
      puzzle.regions.flat().filter((name) => ![NO_RULE, NO_CELL].includes(name)),
    );
    const ruled = Object.keys(puzzle.rules);
    return (
      length > 0 &&
      length <= limits.dominoCells &&
      puzzle.regions.every((row) => row.length === puzzle.regions[0].length) &&
      ruled.length === names.size &&
      ruled.every((name) => names.has(name)) &&
      placed.every(({ cells }) => inReadingOrder(cells)[0] === cells[0])
    );
  },
  fitsOnPage: (puzzle) => areShort(Object.keys(puzzle.rules)),
  drafts,
};

function unpackMove(packed: unknown) {
  const [row, column, otherRow, otherColumn, ...pips] = fields(packed, 6);
  const cells = [
    [row, column],
    [otherRow, otherColumn],
  ];
  return { cells, pips };
}

export const link: LinkForm<PipsPuzzle, DominoMove> = {
  pack: ({ regions, rules, dominoes }) => [regions, rules, dominoes],
  packMove: ({ cells, pips }) => [...cells.flat(), ...pips],
  unpack(packed) {
    const [regions, rules, dominoes] = fields(packed, 3);
    return { puzzle: { regions, rules, dominoes }, unpackMove };
  },
};
