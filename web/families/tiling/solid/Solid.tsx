import { useMemo } from "preact/hooks";
import { isDark } from "../../../board/colourNames";
import { translate } from "../../../board/Label";
import { boxAround, viewBox } from "../../../board/layout";
import { PIECE_COLOURS } from "../../../board/palette";
import { HATCHED } from "../../../board/Sketch";
import { cellKey, cellSet } from "../../../core/cells";
import { classes } from "../../../core/classes";
import type { Cell, PieceMove, TilesPuzzle } from "../../../generated/messages";
import type { Grid } from "../../../grids/grid";
import { bodyOf } from "../../../grids/grid";
import type { Point, Vector, View } from "../../../grids/points";
import { project } from "../../../grids/points";
import { moveColour } from "../colours";
import { emptyCells, gridOf } from "../rules";
import tilingStyles from "../tiling.module.css";
import styles from "./solid.module.css";

/** One ball or cube of a drawing. */
export interface Block {
  cell: Cell;
  /** None for an empty cell of the board. */
  colour?: string;
  /** Less than 1, if it is not to touch its neighbours. */
  size?: number;
  /** Where it is drawn, if that is not its cell's place. */
  place?: Vector;
  /** Drawn behind all the others, which it would otherwise speckle or hide. */
  isBehind?: boolean;
  isGiven?: boolean;
  /** Words for the style sheet. */
  look?: string;
}

export interface SeenBlock extends Block {
  at: Point;
  nearness: number;
}

// With more blocks than this, leaving out the hidden ones is worth a few pinholes between balls.
const CROWD = 150;
const ARROW = "M0 .22V-.22M-.17-.05 0-.22.17-.05";

/** The blocks to draw, the farthest first. */
export function seenFrom(grid: Grid, blocks: Block[], view: View): SeenBlock[] {
  const see = (cell: Cell, place = bodyOf(grid).place(cell)) => project(place, view);
  const seen = blocks.map((block) => ({ ...block, ...see(block.cell, block.place) }));
  const walls = cellSet(blocks.flatMap(({ cell, size, place }) => (size || place ? [] : [cell])));
  const isInView = ({ cell, nearness, place }: SeenBlock) =>
    blocks.length <= CROWD ||
    place ||
    grid
      .neighbours(cell)
      .some((next) => see(next).nearness > nearness && !walls.has(cellKey(next)));
  return seen
    .filter(isInView)
    .sort((a, b) => Number(!a.isBehind) - Number(!b.isBehind) || a.nearness - b.nearness);
}

export function Blocks({ grid, blocks, view }: { grid: Grid; blocks: SeenBlock[]; view: View }) {
  const { outline, patches } = bodyOf(grid).figure(view);
  const faces = grid.isRound ? [outline] : patches.map(({ path }) => path);
  return blocks.map(({ cell, colour, at, size = 1, look, isGiven }, order) => (
    <g
      key={order}
      class={classes(styles.block, !colour && styles.empty)}
      data-look={look}
      data-block={cellKey(cell)}
      transform={`${translate(at)} scale(${size})`}
    >
      <path
        class={classes(styles.skin, colour && !PIECE_COLOURS.includes(colour) && styles.edged)}
        d={outline}
        fill={colour}
      />
      {patches.map(({ path, light }, index) => (
        <path
          key={index}
          d={path}
          fill={light < 0 ? "#000" : "#fff"}
          fill-opacity={Math.abs(light)}
        />
      ))}
      {look?.includes("pencilled") && <path d={outline} fill={HATCHED} />}
      {isGiven &&
        faces.map((face) => (
          <path
            key={face}
            class={classes(
              styles.rings,
              tilingStyles.givenRings,
              colour && isDark(colour) && "on-dark",
            )}
            d={face}
          />
        ))}
      {look?.includes("lifted") &&
        [styles.liftHalo, styles.liftArrow].map((part) => (
          <path key={part} class={part} d={ARROW} />
        ))}
    </g>
  ));
}

/** A still picture. `span` is the least width and height shown. */
export function Solid({ grid, blocks, span = 0 }: { grid: Grid; blocks: Block[]; span?: number }) {
  // The tray's pictures would otherwise be drawn again with each move.
  return useMemo(() => still(grid, blocks, span), [grid, JSON.stringify(blocks), span]);
}

function still(grid: Grid, blocks: Block[], span: number) {
  const { firstView, reach } = bodyOf(grid);
  // Empty cells go behind all the pieces, which they would otherwise hide.
  const seen = [false, true].flatMap((isFilled) =>
    seenFrom(
      grid,
      blocks.filter(({ colour }) => !!colour === isFilled),
      firstView,
    ),
  );
  const box = boxAround(
    seen.map(({ at }) => at),
    reach,
  );
  const [width, height] = [Math.max(span, box.width), Math.max(span, box.height)];
  const [x, y] = [box.x - (width - box.width) / 2, box.y - (height - box.height) / 2];
  return (
    <svg class="drawing" viewBox={viewBox({ x, y, width, height })} aria-hidden="true">
      <Blocks grid={grid} blocks={seen} view={firstView} />
    </svg>
  );
}

export function blocksOf(puzzle: TilesPuzzle, move: PieceMove): Block[] {
  const colour = moveColour(puzzle, move);
  return move.cells.map((cell) => ({ cell, colour }));
}

export function SolidBoard({ puzzle, placed }: { puzzle: TilesPuzzle; placed: PieceMove[] }) {
  const empty = emptyCells(puzzle, placed).map((cell) => ({ cell }));
  const filled = placed.flatMap((move) => blocksOf(puzzle, move));
  return <Solid grid={gridOf(puzzle)} blocks={[...filled, ...empty]} />;
}
