import { colourName, TOY_COLOURS } from "../../board/colourNames";
import { nthColour, PIECE_COLOURS } from "../../board/palette";
import { inReadingOrder, sameCell } from "../../core/cells";
import { rememberedColours } from "../../core/colours";
import { digest } from "../../core/digest";
import type { PieceMove, TilesPuzzle } from "../../generated/messages";
import { formKey } from "../../grids/shapes";
import type { ColourName, Look } from "../../text/formats";
import { gridOf, pieceNamed } from "./rules";

export const hasBeads = (puzzle: TilesPuzzle): boolean =>
  !!(puzzle.beads || gridOf(puzzle).isRound);

/** Unlike plain indexing, this is safe for a piece called "constructor". */
export const ownColour = ({ colours = {} }: TilesPuzzle, name: string): string | undefined =>
  Object.hasOwn(colours, name) ? colours[name] : undefined;

const setKeys = new WeakMap<TilesPuzzle, string>();

function setKey(puzzle: TilesPuzzle): string {
  const spell = () =>
    puzzle.pieces.map(({ name, cells }) => [name, cells[0] && formKey(gridOf(puzzle), cells)]);
  const key = setKeys.get(puzzle) ?? digest(`${puzzle.grid} ${spell().sort()}`);
  setKeys.set(puzzle, key);
  return key;
}

/**
 * Stored keys hold it, so it may never change. A toy's piece is known by its looks, which are the
 * same on a board that takes only some pieces, and in a pyramid. Any other is known by its set.
 */
export function pieceKey(puzzle: TilesPuzzle, name: string): string {
  const own = ownColour(puzzle, name);
  if (!own) return `${setKey(puzzle)}/${name}`;
  const { length } = pieceNamed(puzzle, name).cells;
  return `${hasBeads(puzzle) ? "beads" : "plain"}-${length}${own}/${name}`;
}

function chosenColour(puzzle: TilesPuzzle, name: string): string | undefined {
  return rememberedColours.value[pieceKey(puzzle, name)] ?? ownColour(puzzle, name);
}

export function withChosenColours(puzzle: TilesPuzzle): TilesPuzzle {
  const chosen = puzzle.pieces
    .map(({ name }) => [name, chosenColour(puzzle, name)])
    .filter(([, colour]) => colour);
  return chosen.length > 0 ? { ...puzzle, colours: Object.fromEntries(chosen) } : puzzle;
}

export function pieceColour(puzzle: TilesPuzzle, name: string): string {
  return chosenColour(puzzle, name) ?? nthColour(puzzle.pieces.findIndex((p) => p.name === name));
}

/** Where all the pieces are copies of one, the place picks the colour, to tell them apart. */
export function moveColour(puzzle: TilesPuzzle, move: PieceMove): string {
  if (puzzle.pieces.length > 1 || chosenColour(puzzle, move.piece)) {
    return pieceColour(puzzle, move.piece);
  }
  const [first] = inReadingOrder(move.cells);
  const place = Math.max(
    0,
    puzzle.board.findIndex((cell) => sameCell(cell, first)),
  );
  return nthColour(place % (PIECE_COLOURS.length - 1));
}

export const toyColourName = (colour: string): ColourName =>
  TOY_COLOURS.find(([, each]) => each === colour)?.[0] ?? colourName(colour);

/** Only pieces whose colours someone has chosen go by them. */
export function pieceLook(puzzle: TilesPuzzle, name: string): Look | undefined {
  const names = puzzle.pieces.map((piece) => piece.name);
  if (!names.includes(name) || !chosenColour(puzzle, name)) return undefined;
  const calledOf = (each: string) => toyColourName(pieceColour(puzzle, each));
  const called = calledOf(name);
  const isShared = names.some((other) => other !== name && calledOf(other) === called);
  return { colour: pieceColour(puzzle, name), called, isShared };
}
