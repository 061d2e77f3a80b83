import { modulo } from "../../core/lists";
import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import { GRIDS } from "../../grids";
import { Loose } from "../../table/Loose";
import type { FlatPieces } from "../../table/pieces";
import { pips as words } from "../../text";
import { Domino } from "./Domino";
import { dominoName, isUpright, pipsOf, stockOf } from "./dominoes";
import { placesOn } from "./rules";

/** In reading order. Unturned, a domino lies with its lower number on the left. */
const pipsWhenTurned = (name: string, turn: number) =>
  modulo(turn, 4) < 2 ? pipsOf(name) : pipsOf(name).reverse();

export function piecesOf(puzzle: PipsPuzzle): FlatPieces<DominoMove> {
  const places = placesOn(puzzle);
  return {
    grid: GRIDS.square,
    turns: "rotate",
    stock: stockOf(puzzle),
    subject: "piece",
    named: false,
    showsItsName: true,
    inARow: 8,
    nameOf: ({ pips }) => dominoName(pips),
    poseOf: ({ cells, pips }) => ({
      turn: Number(isUpright(cells)) + (pips[0] > pips[1] ? 2 : 0),
      flipped: false,
    }),
    placements: (name, { turn }) =>
      places
        .filter((cells) => isUpright(cells) === (modulo(turn, 2) === 1))
        .map((cells) => ({ cells, pips: pipsWhenTurned(name, turn) })),
    describe: (name, { turn }) => words.lying(pipsWhenTurned(name, turn), modulo(turn, 2) === 1),
    draw: (name, pose, cellPixels, counted) => (
      <Loose grid={GRIDS.square} reach={0.92} pose={pose} cellPixels={cellPixels}>
        <Domino pips={pipsOf(name)} turn={pose.turn} counted={counted} />
      </Loose>
    ),
  };
}
