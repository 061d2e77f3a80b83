import { useMemo } from "preact/hooks";
import { layoutOf, viewBox } from "../../board/layout";
import { RegionLetters } from "../../board/queens";
import { Scene } from "../../board/Scene";
import type { Caption } from "../../board/tiles";
import type { Position } from "../../generated/messages";
import { LayerNames } from "../parts/LayerNames";

export interface FigureProps {
  position: Position;
  captions: Caption[];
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
export function Figure({ position, captions, lettered, cellMillimetres }: FigureProps) {
  const { puzzle } = position;
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const regions = lettered && puzzle.kind === "queens" && puzzle.regions;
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
        captions={captions}
        notes={regions && <RegionLetters regions={regions} shown={[...new Set(regions.flat())]} />}
      />
    </svg>
  );
}
