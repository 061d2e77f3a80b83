import { useMemo } from "preact/hooks";
import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import { FlatTable } from "../../table/FlatTable";
import { FlatHand } from "../../table/flatHand";
import type { TableProps } from "../../table/table";
import { piecesOf } from "./pieces";

export function PipsTable(table: TableProps<PipsPuzzle, DominoMove>) {
  const { game } = table;
  const hand = useMemo(() => new FlatHand(game, piecesOf(game.puzzle)), [game]);
  return <FlatTable {...table} hand={hand} />;
}
