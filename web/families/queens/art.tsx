import { isDark } from "../../board/colourNames";
import { Label, translate } from "../../board/Label";
import { fitName } from "../../board/names";
import { cellsPath, outline } from "../../board/outline";
import type { Art } from "../../board/Scene";
import { cellKey, cellSet, hasCell, rectangle } from "../../core/cells";
import { classes } from "../../core/classes";
import type { Cell, QueenMove, QueensPuzzle } from "../../generated/messages";
import { GRIDS } from "../../grids";
import type { Point } from "../../grids/points";
import { isDarkAt, regionColours } from "./colours";
import styles from "./queens.module.css";
import { hasStars, regionNames } from "./rules";

const CROWN =
  "M-21 15-31-16-13-2 0-25 13-2 31-16 21 15ZM-20 22H20a4 4 0 0 1 0 8H-20a4 4 0 0 1 0-8Z";
const PEARLS: Point[] = [
  [-31, -19],
  [0, -28],
  [31, -19],
];

const STAR = "M0-33 9.9-11.6 33.3-8.8 16 7.2 20.6 30.3 0 18.8-20.6 30.3-16 7.2-33.3-8.8-9.9-11.6Z";

interface QueenProps {
  puzzle: QueensPuzzle;
  at: Point;
  given?: boolean;
}

/** A crown or, on a board with several to a row, a star. */
export function Queen({ puzzle, at, given = false }: QueenProps) {
  const isStar = hasStars(puzzle);
  const isLight = isDarkAt(puzzle, [Math.round(at[1]), Math.round(at[0])]);
  return (
    <g
      class={classes(styles.queen, given && styles.given, isLight && styles.light)}
      transform={`${translate(at)} scale(0.01)`}
    >
      {given && <circle class={styles.plinth} r="45" />}
      <g class={styles.crown}>
        <path d={isStar ? STAR : CROWN} />
        {!isStar && PEARLS.map(([x, y]) => <circle key={x} cx={x} cy={y} r="4.5" />)}
      </g>
    </g>
  );
}

export function Regions({ puzzle }: { puzzle: QueensPuzzle }) {
  const cells = rectangle(puzzle.size, puzzle.size);
  const colours = regionColours(puzzle);
  const shapes = regionNames(puzzle).map((name) => {
    const members = cells.filter(([row, column]) => puzzle.regions?.[row][column] === name);
    return outline(GRIDS.square, members, 0, 0);
  });
  const dark = cells.filter((cell) => isDarkAt(puzzle, cell));
  return (
    <>
      {shapes.map((shape, index) => (
        <path key={shape} class={styles.region} d={shape} fill={colours[index]} />
      ))}
      <path class={styles.regionGrid} d={cellsPath(GRIDS.square, cells)} />
      {dark.length > 0 && (
        <g class="on-dark">
          <path class={styles.regionGrid} d={cellsPath(GRIDS.square, dark)} />
          <path
            class={styles.regionCasing}
            d={shapes.filter((_, at) => isDark(colours[at])).join("")}
          />
        </g>
      )}
      <path class={styles.regionBorder} d={shapes.join("")} />
    </>
  );
}

export function QueensGround({ puzzle }: { puzzle: QueensPuzzle }) {
  const { size, regions, blocked } = puzzle;
  const cells = rectangle(size, size);
  const dark = cells.filter(
    ([row, column]) => (row + column) % 2 && !hasCell(blocked, [row, column]),
  );
  const slashes = blocked.map(
    ([y, x]) => `M${x - 0.25} ${y + 0.25}l.5-.5m-.5 .2l.2-.2m.1 .5l.2-.2`,
  );
  return (
    <>
      <path
        class={regions ? `frame ${styles.inked}` : "frame"}
        d={outline(GRIDS.square, cells, -0.12, 0.22)}
      />
      {regions ? (
        <Regions puzzle={puzzle} />
      ) : (
        <>
          <path class={styles.lightSquares} d={outline(GRIDS.square, cells, 0, 0.08)} />
          <path class={styles.darkSquares} d={cellsPath(GRIDS.square, dark)} />
        </>
      )}
      <path class={styles.blocked} d={cellsPath(GRIDS.square, blocked, 0.05, 0.12)} />
      <path stroke="#fff6" stroke-width="0.05" d={slashes.join("")} />
    </>
  );
}

export function RegionLetters({ puzzle, only }: { puzzle: QueensPuzzle; only?: string[] }) {
  const { regions, size } = puzzle;
  if (!regions) return null;
  return rectangle(size, size)
    .filter(([y, x]) => only?.includes(regions[y][x]) ?? true)
    .flatMap(([y, x]) => {
      // A word is set smaller and higher than a letter, to clear a queen.
      const isWord = /[\p{L}\p{N}]{3}/u.test(regions[y][x]);
      const name = fitName(regions[y][x], isWord ? 0.16 : 0.26, 0.8);
      const layers = isDarkAt(puzzle, [y, x])
        ? [styles.casing, "on-colour on-dark"]
        : ["on-colour"];
      return layers.map((layer) => (
        <Label
          key={cellKey([y, x]) + layer}
          at={[x - 0.39, y - 0.45 + 0.65 * name.size]}
          size={name.size}
          class={`${layer} leading in-corner`}
        >
          {name.shown}
        </Label>
      ));
    });
}

/** Fades all the other squares, as an outline alone is lost among the regions' colours. */
export function Spotlight({ size, cells }: { size: number; cells: Cell[] }) {
  const lit = cellSet(cells);
  const others = rectangle(size, size).filter((cell) => !lit.has(cellKey(cell)));
  return <path class="veil" d={outline(GRIDS.square, others, 0, 0)} />;
}

interface StrokeProps {
  puzzle: QueensPuzzle;
  cells: Cell[];
}

/** Light ink has a dark casing, so that it still shows where a hint or the heat map pales a square. */
function Strokes({
  puzzle,
  cells,
  kind,
  draw,
}: StrokeProps & { kind: string; draw(cell: Cell): string }) {
  const strokes = (onDark: boolean) =>
    cells
      .filter((cell) => isDarkAt(puzzle, cell) === onDark)
      .map(draw)
      .join("");
  const light = strokes(true);
  return (
    <>
      <path class={kind} d={strokes(false)} />
      {light && <path class={`${kind} ${styles.casing}`} d={light} />}
      {light && <path class={`${kind} on-dark`} d={light} />}
    </>
  );
}

const cross = ([y, x]: Cell) => `M${x - 0.12} ${y - 0.12}l.24 .24m0-.24l-.24 .24`;

export function Crosses({ hinted = false, ...props }: StrokeProps & { hinted?: boolean }) {
  if (!hinted) return <Strokes {...props} kind={styles.crosses} draw={cross} />;
  const strokes = props.cells.map(cross).join("");
  return (
    <>
      {props.puzzle.colours && <path class={styles.hintedCasing} d={strokes} />}
      <path class={`${styles.crosses} ${styles.hinted}`} d={strokes} />
    </>
  );
}

/** Four dashes that stop short of the middle. */
const brokenCross = ([y, x]: Cell) =>
  `M${x - 0.19} ${y - 0.19}l.11 .11m.16 .16l.11 .11m0-.38l-.11 .11m-.16 .16l-.11 .11`;

export function PencilledCrosses(props: StrokeProps) {
  return <Strokes {...props} kind={`${styles.crosses} ${styles.broken}`} draw={brokenCross} />;
}

export function AttackDots(props: StrokeProps) {
  return <Strokes {...props} kind={styles.attacked} draw={([y, x]) => `M${x} ${y}h0`} />;
}

export const art: Art<QueensPuzzle, QueenMove> = {
  Ground: QueensGround,
  MoveArt: ({ puzzle, layout, move, given }) => (
    <Queen puzzle={puzzle} at={layout.centre(move.cell)} given={given} />
  ),
  hasOwnPencil: true,
  Crosses,
  Legend: RegionLetters,
};
