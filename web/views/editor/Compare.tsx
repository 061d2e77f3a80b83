import { useMemo } from "preact/hooks";
import { layoutOf, viewBox } from "../../board/layout";
import { MarkShape } from "../../board/Marks";
import { Scene } from "../../board/Scene";
import type { Draft } from "../../editor/draft";
import type { Review } from "../../editor/review";
import { cellsOf, moveKey } from "../../game/moves";
import { describeMove } from "../../text/describe";
import { editor } from "../../text/editor";
import { Dialog } from "../parts/Dialog";
import { LayerNames } from "../parts/LayerNames";

interface Props {
  draft: Draft;
  rivals: Review["rivals"]["value"];
  onClose(): void;
}

/** Two solutions side by side, with the moves that they don't share marked. */
export function Compare({ draft: { puzzle, given }, rivals, onClose }: Props) {
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const isWide = layout.box.width > 1.3 * layout.box.height;
  return (
    <Dialog title={editor.compare.title} onClose={onClose}>
      <div class={isWide ? "rivals stacked" : "rivals"}>
        {rivals.map(({ moves, differing }, index) => (
          <figure key={differing.map(moveKey).join()}>
            <svg class="drawing art" viewBox={viewBox(layout.box)} aria-hidden="true">
              <LayerNames layout={layout} />
              <Scene puzzle={puzzle} layout={layout} given={given} moves={moves} />
              {differing.map((move) => (
                <MarkShape
                  key={moveKey(move)}
                  layout={layout}
                  mark={{ kind: "hint", cells: cellsOf(move) }}
                />
              ))}
            </svg>
            <figcaption>
              {editor.compare.solution(index)}{" "}
              <span class="spoken">
                {editor.compare.only(differing.map((move) => describeMove(puzzle, move)))}
              </span>
            </figcaption>
          </figure>
        ))}
      </div>
    </Dialog>
  );
}
