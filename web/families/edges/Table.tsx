import { useMemo } from "preact/hooks";
import type { Game } from "../../core/game";
import type { EdgesPuzzle, TileMove } from "../../generated/messages";
import { FlatTable } from "../../table/FlatTable";
import { FlatHand } from "../../table/flatHand";
import type { TableProps } from "../../table/table";
import { text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { KEYS } from "../../ui/shortcuts";
import { piecesOf } from "./pieces";
import { SIDES, shifted } from "./rules";

const SHIFT_ICONS = ["up", "right", "down", "left"] as const;

/** A frame or a given tile ties the tiles to their cells. Otherwise a good start may sit wrong. */
function shiftTools(game: Game<EdgesPuzzle, TileMove>): ButtonProps[] {
  const { puzzle } = game;
  if (puzzle.border !== null || game.given.length > 0) return [];
  const moves = game.moves.value;
  return SIDES.map((_, side) => {
    const moved = shifted(puzzle, moves, side) ?? [];
    return {
      label: text.tools.shift[side],
      icon: SHIFT_ICONS[side],
      look: "bare",
      shortcut: KEYS.shift[side],
      need: "shift",
      disabled: moved.length === 0,
      run: () => game.play({ remove: moves, add: moved }),
    };
  });
}

export function EdgesTable(table: TableProps<EdgesPuzzle, TileMove>) {
  const { game } = table;
  const hand = useMemo(() => new FlatHand(game, piecesOf(game.puzzle)), [game]);
  return <FlatTable {...table} hand={hand} moreTools={shiftTools(game)} />;
}
