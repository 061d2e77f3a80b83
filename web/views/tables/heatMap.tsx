import { useMemo } from "preact/hooks";
import { HeatMap } from "../../board/HeatMap";
import type { Layout } from "../../board/layout";
import { Tag } from "../../board/Marks";
import { heatByCell, solutionsKept } from "../../game/heat";
import { cellsOf, hasCell, sameCell } from "../../game/moves";
import type { Cell, Heat, Move, Puzzle } from "../../generated/messages";
import { text } from "../../text";

/** The heat map for the piece in hand, as a drawing and in words. */
export function useHeatMap(
  puzzle: Puzzle,
  layout: Layout,
  heat: Heat | null,
  held: string | null,
  aimed: Move | null,
) {
  const cells = useMemo(() => heatByCell(puzzle, heat, held), [puzzle, heat, held]);
  const partial = !heat?.tally.complete;
  const write = (solutions: number) => text.heat.count(solutions, partial);
  const uncovered = cells.filter(({ cell }) => !aimed || !hasCell(cellsOf(aimed), cell));
  return {
    drawing: <HeatMap layout={layout} cells={uncovered} write={write} />,
    describe(cell: Cell) {
      const found = cells.find((each) => sameCell(each.cell, cell));
      return found ? text.heat.spoken(found.solutions, partial) : null;
    },
    /** What the move that the player is aiming would keep. */
    tag: heat && aimed && (
      <Tag layout={layout} cell={cellsOf(aimed)[0]}>
        {write(solutionsKept(puzzle, heat, aimed))}
      </Tag>
    ),
  };
}
