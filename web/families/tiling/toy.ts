/** A tiling's optional parts, with the solver's limits. No verdict depends on them. */

import * as v from "valibot";
import { cellKey, cellSet } from "../../core/cells";
import { isColour } from "../../core/colours";
import { fields, packCells, unpackCells } from "../../core/linkForm";
import { cellSchema, nameSchema } from "../../core/schema";
import limits from "../../generated/limits.json";
import type { Cell, TilesPuzzle } from "../../generated/messages";
import { isSolid } from "../../grids/grid";
import { ownColour } from "./colours";
import { gridOf } from "./rules";

const PARTS = ["colours", "beads", "labels", "blockers", "choices"] as const;

export const isLabel = (text: string): boolean =>
  /^[^\s\p{Cc}\p{Cs}]+$/u.test(text) && text !== "." && [...text].length <= limits.labelCharacters;

export const toyEntries = {
  colours: v.optional(v.record(nameSchema, v.custom<string>(isColour))),
  beads: v.optional(v.boolean()),
  labels: v.optional(
    v.array(v.object({ cell: cellSchema, text: v.pipe(v.string(), v.check(isLabel)) })),
  ),
  blockers: v.optional(v.pipe(v.array(cellSchema), v.maxLength(limits.blockers))),
  choices: v.optional(v.array(v.pipe(v.array(cellSchema), v.nonEmpty()))),
};

/** The board with its blockers' cells. */
export const wholeBoard = ({ board, blockers = [] }: TilesPuzzle): Cell[] => [
  ...board,
  ...blockers,
];

export function isToyCoherent(puzzle: TilesPuzzle): boolean {
  const { board, pieces, colours = {}, labels = [], blockers = [], choices = [] } = puzzle;
  const whole = cellSet(wholeBoard(puzzle));
  const labelled = labels.map(({ cell }) => cell);
  const farthest = Math.max(...board.flat()) + limits.blockers;
  return (
    Object.keys(colours).every((name) => pieces.some((piece) => piece.name === name)) &&
    !(isSolid(gridOf(puzzle)) && labels.length + blockers.length > 0) &&
    whole.size === board.length + blockers.length &&
    blockers.every((cell) => cell.length === 2 && cell.every((at) => at >= 0 && at <= farthest)) &&
    cellSet(labelled).size === labels.length &&
    [...labelled, ...choices.flat()].every((cell) => whole.has(cellKey(cell))) &&
    [0, blockers.length].includes(choices.length)
  );
}

const isEmpty = (part: unknown) => part !== true && Object.keys(part || {}).length === 0;

export const isToy = (puzzle: TilesPuzzle): boolean => !PARTS.every((key) => isEmpty(puzzle[key]));

/** In one spelling: without empty parts, or the colours of pieces that are gone. */
export function tidied(puzzle: TilesPuzzle): TilesPuzzle {
  const colours = puzzle.pieces.map(({ name }) => [name, ownColour(puzzle, name)]);
  const tidy: TilesPuzzle = {
    ...puzzle,
    colours: Object.fromEntries(colours.filter(([, colour]) => colour !== undefined)),
  };
  for (const key of PARTS) if (isEmpty(tidy[key])) delete tidy[key];
  return tidy;
}

export function withBoardSlid(puzzle: TilesPuzzle, slide: (cell: Cell) => Cell): TilesPuzzle {
  return tidied({
    ...puzzle,
    board: puzzle.board.map(slide),
    labels: puzzle.labels?.map(({ cell, text }) => ({ cell: slide(cell), text })),
    blockers: puzzle.blockers?.map(slide),
    choices: puzzle.choices?.map((cells) => cells.map(slide)),
  });
}

export function packToy(puzzle: TilesPuzzle): unknown[] {
  const { pieces, beads = false, labels = [], blockers = [], choices = [] } = puzzle;
  return [
    pieces.map(({ name }) => ownColour(puzzle, name) ?? null),
    beads,
    packCells(labels.map(({ cell }) => cell)),
    labels.map(({ text }) => text),
    packCells(blockers),
    choices.map(packCells),
  ];
}

/** The result is not checked here: the schema does that. */
export function unpackToy(plain: TilesPuzzle, packed: unknown): TilesPuzzle {
  const [colours, beads, labelled, texts, blockers, choices] = fields(packed, 6);
  const cells = unpackCells(labelled, 2);
  const named = fields(colours, plain.pieces.length).map((colour, at) => [
    plain.pieces[at].name,
    colour ?? undefined,
  ]);
  return tidied({
    ...plain,
    colours: Object.fromEntries(named),
    beads: v.parse(v.boolean(), beads),
    labels: fields(texts, cells.length).map((text, at) => ({
      cell: cells[at],
      text: text as string,
    })),
    blockers: unpackCells(blockers, 2),
    choices: v.parse(v.array(v.unknown()), choices).map((each) => unpackCells(each, 2)),
  });
}
