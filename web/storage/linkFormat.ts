/** What a link holds, as docs/storage.md describes it. A new layout is a new version. */

import * as v from "valibot";
import { inReadingOrder } from "../core/cells";
import { fields, packCells, unpackCells } from "../core/linkForm";
import { withCrosses } from "../core/position";
import { familyOf, KINDS } from "../families";
import type { Position, PuzzleFile } from "../generated/messages";

export function pack({ title, about, position }: PuzzleFile): unknown[] {
  const { puzzle, given, moves, crosses = [] } = position;
  const { pack, packMove } = familyOf(puzzle).link;
  const placed = [given, moves].map((each) => each.map(packMove));
  return [
    title,
    about,
    [puzzle.kind, ...pack(puzzle)],
    ...placed,
    packCells(inReadingOrder(crosses)),
  ];
}

const list = v.array(v.unknown());
const packedPuzzle = v.tupleWithRest([v.picklist(KINDS)], v.unknown());

/** Gives an unchecked puzzle file, or throws. */
export function unpack(packed: unknown, version: number): unknown {
  const [title, about, head, first, second, notes = []] = fields(packed, version > 1 ? 6 : 5);
  const [kind, ...rest] = v.parse(packedPuzzle, head);
  const { puzzle, unpackMove } = familyOf({ kind }).link.unpack(rest);
  const [given, moves] = [first, second].map((each) => v.parse(list, each).map(unpackMove));
  const position = { puzzle: { kind, ...puzzle }, given, moves } as Position;
  return { title, about, position: withCrosses(position, unpackCells(notes, 2)) };
}
