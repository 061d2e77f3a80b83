import { useMemo } from "preact/hooks";
import type { CellHeat } from "../board/HeatMap";
import { HeatMap } from "../board/HeatMap";
import type { Layout } from "../board/layout";
import { Tag } from "../board/Marks";
import { cellKey, hasCell, sameCell } from "../core/cells";
import { cellsOf, moveKey } from "../core/moves";
import type { Cell, Heat, Move, MoveHeat } from "../generated/messages";
import { text } from "../text";
import type { Hand } from "./hand";

function heatByCell(moves: MoveHeat[]): CellHeat[] {
  const cells = new Map<string, CellHeat>();
  for (const { move, solutions } of moves) {
    for (const cell of cellsOf(move)) {
      const before = cells.get(cellKey(cell))?.solutions ?? 0;
      cells.set(cellKey(cell), { cell, solutions: before + Number(solutions) });
    }
  }
  return [...cells.values()];
}

/** An estimate is of each 1,000 solutions. It never says "none" or "all", which only a count can. */
const percent = (guess: number) => Math.min(99, Math.max(1, Math.round(guess / 10)));

/** The heat map as a drawing and in words. Where there is a hand, it is for the piece in it. */
export function useHeatMap(layout: Layout, heat: Heat | null, hand?: Hand, aimed?: Move | null) {
  const held = hand?.held.value ?? null;
  const { ofPiece = String, ofMove = moveKey } = hand?.pieces.likeness ?? {};
  const cells = useMemo(() => {
    const counts = ({ move }: MoveHeat) =>
      !hand || (held !== null && ofPiece(hand.pieces.nameOf(move)) === ofPiece(held));
    return heatByCell(heat?.moves.filter(counts) ?? []);
  }, [heat, hand, held]);
  const kept = aimed && heat?.moves.find(({ move }) => ofMove(move) === ofMove(aimed));
  const partial = !heat?.tally.complete;
  const estimated = !!heat?.estimated;
  const write = (solutions: number) =>
    estimated ? text.heat.guess(percent(solutions)) : text.heat.count(solutions, partial);
  const say = (solutions: number) =>
    estimated ? text.heat.spokenGuess(percent(solutions)) : text.heat.spoken(solutions, partial);
  const uncovered = cells.filter(({ cell }) => !aimed || !hasCell(cellsOf(aimed), cell));
  return {
    drawing: <HeatMap layout={layout} cells={uncovered} estimated={estimated} write={write} />,
    describe(cell: Cell) {
      const found = cells.find((each) => sameCell(each.cell, cell));
      return found ? say(found.solutions) : null;
    },
    /** What the move that the player is aiming would keep. */
    tag: heat && aimed && (
      <Tag layout={layout} cell={cellsOf(aimed)[0]}>
        {estimated && !kept ? "?" : write(Number(kept?.solutions ?? 0))}
      </Tag>
    ),
  };
}
