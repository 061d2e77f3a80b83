import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Scene } from "../board/Scene";
import { withBlockers } from "../catalog/variants";
import { hasCell, withCell } from "../core/cells";
import { familyOf, layoutOf } from "../families";
import type { Cell, TilesPuzzle } from "../generated/messages";
import { text, toys as words } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { rolled } from "./setUps";
import styles from "./toys.module.css";

interface Props {
  puzzle: TilesPuzzle;
  isBlank: boolean;
  choose(blockers: Cell[]): void;
  onClose(): void;
  /** Another way to begin. */
  children?: ComponentChildren;
}

export function Blockers({ puzzle, isBlank, choose, onClose, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const [cells, setCells] = useState(isBlank ? [] : (puzzle.blockers ?? []));
  const family = familyOf(puzzle);
  const empty = useMemo(() => withBlockers(puzzle, []), [puzzle]);
  const layout = useMemo(() => layoutOf(empty), [empty]);
  const shown = useMemo(() => withBlockers(empty, cells), [empty, cells]);
  const count = puzzle.blockers?.length ?? 0;
  const isFull = cells.length === count;

  function press(cell: Cell) {
    if (hasCell(cells, cell)) setCells(withCell(cells, cell, false));
    else if (!isFull && hasCell(puzzle.choices?.flat() ?? [], cell)) setCells([...cells, cell]);
  }

  function play(blockers: Cell[]) {
    svg.current?.closest("dialog")?.close();
    choose(blockers);
  }

  const describe = (cell: Cell) =>
    text.spoken.facts([
      family.words.label?.(empty, cell) ?? text.spoken.cells([cell]),
      ...(hasCell(cells, cell) ? [words.blocker] : []),
    ]);

  return (
    <Dialog title={words.blockers} ignoresSecondTap onClose={onClose}>
      <div class={styles.setUp}>
        <p role="status">{words.tapBlockers(cells.length, count)}</p>
        <div class={`fitted ${styles.setUpBoard}`}>
          <Board
            layout={layout}
            svgRef={svg}
            label={words.blockers}
            describeCell={describe}
            onPress={press}
          >
            <Scene art={family.art} layout={layoutOf(shown)} puzzle={shown} given={[]} moves={[]} />
          </Board>
        </div>
        <div class="toolbar">
          <Button
            label={words.liftAll}
            icon="restart"
            look="bare"
            disabled={cells.length === 0}
            run={() => setCells([])}
          />
          <Button label={words.roll} icon="dice" once run={() => play(rolled(puzzle))} />
          <Button
            label={words.play}
            look="primary"
            once
            disabled={!isFull}
            run={() => play(cells)}
          />
        </div>
        {children}
      </div>
    </Dialog>
  );
}
