import { useMemo } from "preact/hooks";
import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import { FlatTable } from "../../table/FlatTable";
import type { TableProps } from "../../table/table";
import { DominoHand } from "./hand";
import { useNoteTool } from "./NoteTool";
import { piecesOf } from "./pieces";
import { describeRegions } from "./words";

export function PipsTable(table: TableProps<PipsPuzzle, DominoMove>) {
  const { game, landing } = table;
  const hand = useMemo(() => new DominoHand(game, piecesOf(game.puzzle)), [game]);
  const noting = useNoteTool(table, hand);
  return (
    <>
      <FlatTable {...table} hand={hand} noting={noting} />
      <p class="spoken" role="status">
        {landing && describeRegions(game.puzzle, landing.cells, game.placed.value)}
      </p>
    </>
  );
}
