import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Layout } from "../../board/layout";
import { Marks, mark } from "../../board/Marks";
import { outline } from "../../board/outline";
import { SceneBody, SceneOverlay } from "../../board/Scene";
import { hasCell } from "../../core/cells";
import type { Regions } from "../../desk/desk";
import { familyOf, layoutOf } from "../../families";
import type { Cell, Puzzle } from "../../generated/messages";
import { listFacts } from "../../table/describe";
import tableStyles from "../../table/table.module.css";
import { text } from "../../text";
import { editor } from "../../text/editor";
import styles from "./editor.module.css";

interface Props {
  puzzle: Puzzle;
  regions: Regions;
  pinned: Cell[];
  changed: Cell[];
  describeChange(cell: Cell): string;
  press(cell: Cell): void;
}

const LOCK = "m-.13-.02h.26v.2h-.26zm.05 0v-.08a.08.08 0 0 1 .16 0v.08";

/** A padlock on each cell. */
const Pinned = ({ layout, cells }: { layout: Layout; cells: Cell[] }) => (
  <path class={styles.locks} d={cells.map((cell) => `M${layout.centre(cell)}${LOCK}`).join("")} />
);

/** The bare board, on which regions are pinned and a mend's changes are marked. */
export function MendBoard({ puzzle, regions, pinned, changed, describeChange, press }: Props) {
  const { art } = familyOf(puzzle);
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const unchanged = layout.cells.filter((cell) => !hasCell(changed, cell));
  const describeCell = (cell: Cell) =>
    listFacts([
      text.spoken.cell(cell),
      regions.describe(cell),
      hasCell(pinned, cell) && editor.mend.pinned,
      hasCell(changed, cell) && describeChange(cell),
    ]);
  const scene = { art, puzzle, layout, given: [], moves: [] };
  return (
    <div class={`fitted ${tableStyles.stage}`} data-stage>
      <Board
        layout={layout}
        label={text.play.board}
        describeCell={describeCell}
        onPress={press}
        above={<SceneOverlay {...scene} />}
      >
        <SceneBody {...scene}>
          {changed.length > 0 && <path class="veil" d={outline(layout, unchanged, 0, 0)} />}
          {art.Legend && <art.Legend puzzle={puzzle} />}
          <Pinned layout={layout} cells={pinned} />
          <Marks layout={layout} marks={mark("hint", changed)} />
        </SceneBody>
      </Board>
    </div>
  );
}
