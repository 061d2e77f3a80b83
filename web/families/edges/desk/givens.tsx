/** Places given tiles by hand, on the board as it is played. */

import { useMemo, useState } from "preact/hooks";
import { Board } from "../../../board/Board";
import { layOut } from "../../../board/layout";
import { Marks, mark } from "../../../board/Marks";
import { Scene } from "../../../board/Scene";
import { hasCell, sameCell } from "../../../core/cells";
import type { DeskProps } from "../../../desk/desk";
import deskStyles from "../../../desk/desk.module.css";
import { Swatch } from "../../../desk/Swatch";
import type { Cell, EdgesPuzzle, TileMove } from "../../../generated/messages";
import { GRIDS } from "../../../grids";
import { listFacts } from "../../../table/describe";
import { text } from "../../../text";
import { editor } from "../../../text/editor";
import { art, Tile } from "../art";
import { labelsOf, rules } from "../rules";
import styles from "./desk.module.css";
import { withGivenPressed } from "./edits";

const words = editor.edges;

export function useGivenTiles({ edits, trouble }: DeskProps<EdgesPuzzle, TileMove>) {
  const { puzzle, given, moves } = edits.draft.value;
  const { rows, columns } = puzzle;
  const layout = useMemo(() => layOut(GRIDS.square, rules.cells(puzzle)), [rows, columns]);
  const [wanted, setWanted] = useState(1);
  const [hasMissed, setMissed] = useState(false);
  const tiles = puzzle.tiles.map((_, at) => at + 1);
  const left = tiles.filter((tile) => !given.some((move) => move.tile === tile));
  const held = left.includes(wanted) ? wanted : left.at(0);
  const givenOn = (cell: Cell) => given.find((move) => sameCell(move.cell, cell));
  const describeTile = (tile: number, turn = 0) =>
    text.spoken.tile(tile, labelsOf(puzzle, tile, turn));

  function take(tile: number) {
    setWanted(tile);
    setMissed(false);
  }

  function press(cell: Cell) {
    const pressed = givenOn(cell);
    edits.change((last) => withGivenPressed(last, cell, held));
    // A tile that comes off is in hand again.
    if (pressed) take(pressed.tile);
    else setMissed(edits.given.peek().length === given.length);
  }

  function describeCell(cell: Cell): string {
    const move = [...given, ...moves].find((each) => sameCell(each.cell, cell));
    return listFacts([
      text.spoken.cell(cell),
      ...(move
        ? [describeTile(move.tile, move.turn), given.includes(move) && text.spoken.given]
        : []),
      hasCell(trouble, cell) && editor.tiles.marked,
    ]);
  }

  const how = given.length > 0 ? words.how.turn : words.how.place;
  return {
    board: () => (
      <Board
        key={`givens ${rows} ${columns}`}
        layout={layout}
        label={text.play.board}
        describeCell={describeCell}
        onPress={press}
      >
        <g class={deskStyles.faintMoves}>
          <Scene art={art} puzzle={puzzle} layout={layout} given={given} moves={moves} />
        </g>
        <Marks layout={layout} marks={mark("trouble", trouble)} />
      </Board>
    ),
    panel: () => (
      <>
        <p class={`aside ${styles.placing}`} role="status">
          {hasMissed && held ? words.how.misfit(held) : how}
        </p>
        <fieldset class={deskStyles.swatches} aria-label={words.tiles}>
          {tiles.map((tile) => (
            <Swatch
              key={tile}
              label={describeTile(tile)}
              caption={String(tile)}
              pressed={tile === held}
              disabled={!left.includes(tile)}
              run={() => take(tile)}
            >
              <svg class="drawing" viewBox="-.5 -.5 1 1" aria-hidden="true">
                <Tile puzzle={puzzle} tile={tile} turn={0} />
              </svg>
            </Swatch>
          ))}
        </fieldset>
      </>
    ),
  };
}
