import { Label } from "../../board/Label";
import type { Layout } from "../../board/layout";
import { fitName } from "../../board/names";
import { cellsPath, outline } from "../../board/outline";
import type { Art } from "../../board/Scene";
import { cellKey, hasCell } from "../../core/cells";
import { moveKey } from "../../core/moves";
import type { Cell, PieceMove, TilesPuzzle } from "../../generated/messages";
import { isSolid } from "../../grids/grid";
import { Lazy } from "../../ui/Lazy";
import { discs } from "./beads";
import { hasBeads, moveColour, pieceLook, withChosenColours } from "./colours";
import { describeBlockers, isDate, printOf, shownLabel } from "./labels";
import { shownName } from "./letters";
import { PieceShape } from "./PieceShape";
import { Recolour } from "./Recolour";
import { gridOf } from "./rules";
import { SolidBoard } from "./solid/Solid";
import styles from "./tiling.module.css";

function Wells({ puzzle, layout }: { puzzle: TilesPuzzle; layout: Layout }) {
  const { labels, blockers } = printOf(puzzle);
  const windows = labels
    .filter(({ cell, text }) => hasCell(blockers, cell) && isDate(labels, text))
    .map(({ cell }) => cell);
  const pegs = blockers.filter((cell) => !hasCell(windows, cell));
  const wells = [...layout.cells, ...pegs];
  const inkAt = (cell: Cell) =>
    hasCell(windows, cell)
      ? styles.inWindow
      : hasCell(pegs, cell)
        ? styles.onPeg
        : `quiet ${styles.caption}`;
  return (
    <>
      <path class="frame" d={outline(layout, [...wells, ...windows], -0.14, 0.3)} />
      <path
        class="wells"
        d={hasBeads(puzzle) ? discs(layout, wells, 0.9) : cellsPath(layout, wells, 0.035, 0.12)}
      />
      <path class={styles.windows} d={cellsPath(layout, windows, 0.1, 0.4)} />
      <path class={styles.pegs} d={discs(layout, pegs, 0.74)} />
      {labels.map(({ cell, text }) => {
        const { shown, size } = fitName(shownLabel(text), 0.3, 0.76);
        return (
          <Label key={cellKey(cell)} at={layout.centre(cell)} size={size} class={inkAt(cell)}>
            {shown}
          </Label>
        );
      })}
    </>
  );
}

export const art: Art<TilesPuzzle, PieceMove> = {
  Ground: Wells,
  blockers: (puzzle) => printOf(puzzle).blockers,
  describe: describeBlockers,
  pieceName: shownName,
  pieceLook,
  withChosenColours,
  isRound: hasBeads,
  Recolour,
  MoveArt: ({ puzzle, layout, move, given }) => (
    <PieceShape
      geometry={layout}
      cells={move.cells}
      colour={moveColour(puzzle, move)}
      beads={hasBeads(puzzle)}
      given={given}
      name={puzzle.pieces.length > 1 ? shownName(puzzle, move.piece) : undefined}
      nameEverywhere={isSolid(gridOf(puzzle))}
    />
  ),
  solid: (puzzle, placed) =>
    isSolid(gridOf(puzzle)) && <SolidBoard puzzle={puzzle} placed={placed} />,
  assembly: (props) =>
    isSolid(gridOf(props.puzzle)) && (
      <Lazy load={() => import("./solid/Assembly")}>
        {({ Assembly }) => <Assembly key={props.moves.map(moveKey).join()} {...props} />}
      </Lazy>
    ),
};
