import { useMemo } from "preact/hooks";
import type { PieceMove, TilesPuzzle } from "../../generated/messages";
import { isSolid } from "../../grids/grid";
import { FlatTable } from "../../table/FlatTable";
import { FlatHand } from "../../table/flatHand";
import type { TableProps } from "../../table/table";
import { Lazy } from "../../ui/Lazy";
import { usePainting } from "./painting";
import { piecesOf } from "./pieces";
import { gridOf } from "./rules";

type Props = TableProps<TilesPuzzle, PieceMove>;

function FlatTiling(table: Props) {
  const { game } = table;
  const hand = useMemo(() => new FlatHand(game, piecesOf(game.puzzle)), [game]);
  return <FlatTable {...table} hand={hand} painting={usePainting(table, hand)} />;
}

export function TilingTable(table: Props) {
  if (!isSolid(gridOf(table.game.puzzle))) return <FlatTiling {...table} />;
  return (
    <Lazy load={() => import("./solid/SolidTable")}>
      {({ SolidTable }) => <SolidTable {...table} />}
    </Lazy>
  );
}
