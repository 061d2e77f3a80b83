/** Puts puzzles and moves into words, in whichever language `text` holds. */
import { type EdgeLook, edgeLooks } from "../board/edgeLooks";
import { labelsOf } from "../game/edges";
import type { Game } from "../game/game";
import { type Pose, posed } from "../game/grids";
import { cellsOf, hasCell, inReadingOrder, modulo } from "../game/moves";
import { pieceNamed } from "../game/tiles";
import type { Cell, EdgesPuzzle, Move, Puzzle, TilesPuzzle } from "../generated/messages";
import { text } from ".";

export function kindOf(puzzle: Puzzle): keyof typeof text.gallery.kinds {
  if (puzzle.kind === "tiles") return puzzle.grid;
  return puzzle.kind === "queens" && puzzle.regions ? "regions" : puzzle.kind;
}

const goalOf = ({ gaps, spares }: TilesPuzzle) =>
  gaps ? text.rules.gaps : spares ? text.rules.spares : text.rules.exact;

export function describeRules(puzzle: Puzzle): string {
  const { rules, spoken } = text;
  switch (puzzle.kind) {
    case "queens":
      return puzzle.regions ? rules.regions : rules.queens;
    case "tiles": {
      const solid = puzzle.grid === "cube" && puzzle.turns !== "none";
      return spoken.sentences([goalOf(puzzle), solid ? rules.solid : rules.turns[puzzle.turns]]);
    }
    case "edges": {
      const border = puzzle.border === null ? [] : [rules.border];
      return spoken.sentences([rules[puzzle.match], ...border, rules.tileTurns[puzzle.turns]]);
    }
  }
}

/** For cubes, the rules on the screen speak of pressing cells. */
export function describePaperRules(puzzle: Puzzle): string {
  const solid = puzzle.kind === "tiles" && puzzle.grid === "cube" && puzzle.turns !== "none";
  return solid ? goalOf(puzzle) : describeRules(puzzle);
}

function describeEdge(look: EdgeLook): string {
  switch (look.style) {
    case "creature":
      return text.spoken.half(text.spoken.creatures[look.creature], look.half);
    case "motif":
      return text.spoken.motifs[look.motif];
    case "text":
      return look.text;
    case "border":
      return text.spoken.frame;
  }
}

function describeTile(puzzle: EdgesPuzzle, tile: number, turn: number): string {
  const looks = labelsOf(puzzle, tile, turn).map(edgeLooks(puzzle));
  return text.spoken.tile(tile, looks.map(describeEdge));
}

/** A piece off the board, with its shape as it is turned now. */
export function describeLoose(puzzle: TilesPuzzle | EdgesPuzzle, name: string, pose: Pose): string {
  if (puzzle.kind === "edges") return describeTile(puzzle, Number(name), pose.turn);
  const { grid } = puzzle;
  const { cells } = pieceNamed(puzzle, name);
  const form = grid === "cube" ? cells : posed(grid, cells, pose);
  const corner = form[0].map((_, axis) => Math.min(...form.map((cell) => cell[axis])));
  if (grid === "triangle") corner[1] -= modulo(corner[1], 2);
  const shape = inReadingOrder(form).map((cell) => cell.map((value, axis) => value - corner[axis]));
  return text.spoken.facts([text.spoken.piece(name), text.spoken.shape(text.spoken.cells(shape))]);
}

function describeOccupant(puzzle: Puzzle, move: Move): string {
  if ("piece" in move) return text.spoken.piece(move.piece);
  if ("tile" in move) return describeTile(puzzle as EdgesPuzzle, move.tile, move.turn);
  return text.spoken.queen;
}

export const describePlace = (move: Move): string =>
  text.spoken.cells(inReadingOrder(cellsOf(move)));

export function describeMove(puzzle: Puzzle, move: Move): string {
  return text.spoken.at(describeOccupant(puzzle, move), describePlace(move));
}

/** A cell's accessible name. `more` adds what only one kind of board knows. */
export function describeCell(game: Game, cell: Cell, more: (string | false | null)[]): string {
  const { spoken } = text;
  const move = game.moveAt(cell);
  const facts = [
    spoken.cell(cell),
    kindOf(game.puzzle) === "triangle" && spoken.pointing[modulo(cell[1], 2)],
    move ? describeOccupant(game.puzzle, move) : spoken.empty,
    move && game.given.includes(move) && spoken.given,
    game.clashes.value.some((clash) => hasCell(clash.cells, cell)) && spoken.clash,
    ...more,
  ];
  return spoken.facts(facts.filter((fact) => typeof fact === "string"));
}
