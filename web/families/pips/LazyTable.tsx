import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import type { TableProps } from "../../table/table";
import { Lazy } from "../../ui/Lazy";

/** Pictures of the family need no hand and no note tool, so those stay out of the first download. */
export function LazyTable(table: TableProps<PipsPuzzle, DominoMove>) {
  return <Lazy load={() => import("./Table")}>{({ PipsTable }) => <PipsTable {...table} />}</Lazy>;
}
