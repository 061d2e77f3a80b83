import { useMemo } from "preact/hooks";
import { Label } from "../board/Label";
import type { Layout } from "../board/layout";
import { Tag } from "../board/Marks";
import { cellsPath } from "../board/outline";
import { cellKey, hasCell, sameCell } from "../core/cells";
import { cellsOf, moveKey } from "../core/moves";
import type { Cell, Heat, Move, MoveHeat } from "../generated/messages";
import { text } from "../text";
import type { Hand } from "./hand";

interface CellHeat {
  cell: Cell;
  solutions: number;
}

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
  const most = Math.max(...uncovered.map(({ solutions }) => solutions));
  const span = Math.min(layout.box.width, layout.box.height);
  // Few cells mean large ones, which need less of their width for a number.
  const size = Math.min(estimated ? 0.27 : 0.3, 0.04 + 0.045 * span);
  return {
    /** Each cell shows its count, so the depth of colour is only a help to the eye. */
    drawing: (
      <g class={estimated ? "heat estimated" : "heat"}>
        {uncovered.map(({ cell, solutions }) => (
          <g key={cellKey(cell)} style={{ "--heat": `${Math.round((100 * solutions) / most)}%` }}>
            <path d={cellsPath(layout, [cell], 0.12, 0.16)} />
            <Label at={layout.centre(cell)} size={size} class="on-colour">
              {write(solutions)}
            </Label>
          </g>
        ))}
      </g>
    ),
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
