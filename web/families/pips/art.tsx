import { Label, translate } from "../../board/Label";
import type { Layout } from "../../board/layout";
import { cellsPath, outline } from "../../board/outline";
import { softColour } from "../../board/palette";
import type { Art } from "../../board/Scene";
import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import { mean } from "../../grids/points";
import { Domino } from "./Domino";
import { regionsOf } from "./regions";

function Ground({ puzzle, layout }: { puzzle: PipsPuzzle; layout: Layout }) {
  return (
    <>
      <path class="frame" d={outline(layout, layout.cells, -0.12, 0.2)} />
      <path class="wells" d={cellsPath(layout, layout.cells, 0.025, 0.07)} />
      {regionsOf(puzzle).map(({ name, cells }, at) => (
        <g key={name}>
          <path d={outline(layout, cells, 0.03, 0.16)} fill={softColour(at)} />
          <Label at={layout.centre(cells[0])} size={0.3} class="on-colour">
            {puzzle.rules[name]}
          </Label>
        </g>
      ))}
    </>
  );
}

export const art: Art<PipsPuzzle, DominoMove> = {
  Ground,
  MoveArt({ layout, move: { cells, pips }, given }) {
    const degrees = cells[0][0] === cells[1][0] ? 0 : 90;
    return (
      <g transform={`${translate(mean(cells.map(layout.centre)))} rotate(${degrees})`}>
        <Domino pips={pips} given={given} />
      </g>
    );
  },
};
