import { useMemo } from "preact/hooks";
import { LayerNames } from "../board/LayerNames";
import { viewBox } from "../board/layout";
import { Scene } from "../board/Scene";
import { familyOf, layoutOf } from "../families";
import type { Position } from "../generated/messages";
import { fittingCrosses } from "../storage/fitting";

export interface FigureProps {
  position: Position;
  /** Names the regions, which colours alone may not tell apart. */
  lettered?: boolean;
  /** Without it, the figure fills its parent. */
  cellMillimetres?: number;
}

export const millimetres = (box: { width: number; height: number }, scale: number) => ({
  width: `${box.width * scale}mm`,
  height: `${box.height * scale}mm`,
});

/** A position that must explain itself, away from the play screen. */
export function Figure({ position, lettered, cellMillimetres }: FigureProps) {
  const { puzzle } = position;
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const { art } = familyOf(puzzle);
  return (
    <svg
      class="drawing"
      viewBox={viewBox(layout.box)}
      style={cellMillimetres ? millimetres(layout.box, cellMillimetres) : undefined}
      aria-hidden="true"
    >
      <LayerNames layout={layout} />
      <Scene
        {...position}
        layout={layout}
        art={art}
        notes={
          <>
            {lettered && art.Legend && <art.Legend puzzle={puzzle} layout={layout} />}
            {position.crosses && art.Crosses && (
              <art.Crosses puzzle={puzzle} cells={fittingCrosses(position)} />
            )}
          </>
        }
      />
    </svg>
  );
}
