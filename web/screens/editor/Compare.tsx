import { useMemo, useState } from "preact/hooks";
import type { Layout } from "../../board/layout";
import { MarkShape } from "../../board/Marks";
import { outline } from "../../board/outline";
import { cellKey, cellSet } from "../../core/cells";
import { classes } from "../../core/classes";
import { cellsOf, moveKey } from "../../core/moves";
import type { Draft } from "../../desk/draft";
import { describeMove, layoutOf } from "../../families";
import type { Cell } from "../../generated/messages";
import { Picture } from "../../parts/Picture";
import { editor } from "../../text/editor";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Answer } from "./Answer";
import styles from "./editor.module.css";
import type { Inspector } from "./inspector";

interface Props {
  draft: Draft;
  rivals: Inspector["rivals"]["value"];
  onClose(): void;
}

function Difference({ layout, cells }: { layout: Layout; cells: Cell[] }) {
  const differing = cellSet(cells);
  const shared = layout.cells.filter((cell) => !differing.has(cellKey(cell)));
  return (
    <>
      <path class="veil" d={outline(layout, shared, 0, 0)} />
      <MarkShape layout={layout} mark={{ kind: "hint", cells }} />
    </>
  );
}

/** Two solutions side by side, with the moves that they don't share marked. */
export function Compare({ draft, rivals, onClose }: Props) {
  const { puzzle, given } = draft;
  const [enlarged, setEnlarged] = useState<number | null>(null);
  const { box } = useMemo(() => layoutOf(puzzle), [puzzle]);
  const isWide = box.width > 1.3 * box.height;
  return (
    <Dialog title={editor.compare.title} onClose={onClose}>
      <div class={classes(styles.rivals, isWide && styles.stacked)}>
        {rivals.map(({ moves, differing }, index) => (
          <figure key={differing.map(moveKey).join()}>
            <Picture puzzle={puzzle} given={given} moves={moves}>
              {(layout) => <Difference layout={layout} cells={differing.flatMap(cellsOf)} />}
            </Picture>
            <figcaption>
              <Button
                label={editor.compare.solution(index)}
                icon="zoom"
                run={() => setEnlarged(index)}
              />
              <span class="spoken">
                {editor.compare.only(differing.map((move) => describeMove(puzzle, move)))}
              </span>
            </figcaption>
          </figure>
        ))}
      </div>
      {enlarged !== null && (
        <Answer
          title={editor.compare.solution(enlarged)}
          draft={draft}
          moves={rivals[enlarged].moves}
          onClose={() => setEnlarged(null)}
        />
      )}
    </Dialog>
  );
}
