import { modulo } from "../../core/lists";
import type { EdgesPuzzle, TileMove } from "../../generated/messages";
import { GRIDS } from "../../grids";
import { Loose } from "../../table/Loose";
import type { FlatPieces } from "../../table/pieces";
import { Tile } from "./art";
import { labelsOf, rules, turnsOf } from "./rules";
import { describeTile } from "./words";

export function piecesOf(puzzle: EdgesPuzzle): FlatPieces<TileMove> {
  const labels = (tile: number, turn: number) => labelsOf(puzzle, tile, turn).join(" ");
  return {
    grid: GRIDS.square,
    turns: puzzle.turns,
    stock: new Map(puzzle.tiles.map((_, index) => [String(index + 1), 1])),
    subject: "tile",
    named: false,
    showsItsName: true,
    nameOf: ({ tile }) => String(tile),
    poseOf: ({ turn }) => ({ turn, flipped: false }),
    placements: (name, { turn }) =>
      rules.cells(puzzle).map((cell) => ({ cell, tile: Number(name), turn: modulo(turn, 4) })),
    swap: (move, cell) => ({ ...move, cell }),
    likeness: {
      ofPiece: (name) =>
        turnsOf(puzzle)
          .map((turn) => labels(Number(name), turn))
          .sort()[0],
      ofMove: ({ cell, tile, turn }) => `${cell} ${labels(tile, turn)}`,
    },
    describe: (name, { turn }) => describeTile(puzzle, Number(name), turn),
    draw: (name, pose, cellPixels) => (
      <Loose grid={GRIDS.square} reach={0.52} pose={pose} cellPixels={cellPixels}>
        <Tile puzzle={puzzle} tile={Number(name)} turn={pose.turn} />
      </Loose>
    ),
  };
}
