import { nthColour } from "../../board/palette";
import { classes } from "../../core/classes";
import { range } from "../../core/lists";
import type { GraphPicture, PathPicture, WorkedProgram } from "../../generated/messages";
import { workbench } from "../../text/workbench";
import styles from "./picture.module.css";

const words = workbench.picture;
const CELL = 40;
const LETTER = 12;
const POINT = 15;

interface Props {
  picture?: PathPicture;
  /** The picture of the empty path. What differs from it was chosen, and stands out. */
  root?: PathPicture;
  /** The test has yet to speak, and a marked clash would give its answer away. */
  isTrying?: boolean;
  program?: WorkedProgram["name"];
}

function Grid({ rows, root, program }: Props & { rows: string[][] }) {
  const columns = range(rows[0]?.length ?? 0);
  if (columns.length === 0) return <p class={styles.pathText}>[ ]</p>;
  const widths = columns.map((at) =>
    Math.max(CELL, ...rows.map((row) => LETTER * ([...row[at]].length + 1))),
  );
  const left = (column: number) => widths.slice(0, column).reduce((sum, each) => sum + each, 0);
  const [width, height] = [left(columns.length), CELL * rows.length];
  const isChessboard = program === "queens" || program === "knight";
  const before = root?.kind === "grid" ? root.rows : [];
  return (
    // Its own size is the largest, or a single cell would fill the panel.
    <svg
      class={styles.pathPicture}
      width={2 * width}
      height={2 * height}
      viewBox={`-2 -2 ${width + 4} ${height + 4}`}
      role="img"
      aria-label={words.grid(rows)}
    >
      {rows.map((cells, row) =>
        cells.map((cell, column) => (
          <g
            key={[row, column].join()}
            class={cell && cell !== before[row]?.[column] ? styles.chosen : undefined}
            data-square={isChessboard ? (row + column) % 2 : undefined}
            transform={`translate(${left(column)} ${row * CELL})`}
          >
            <rect width={widths[column]} height={CELL} />
            <text x={widths[column] / 2} y={CELL / 2}>
              {cell}
            </text>
          </g>
        )),
      )}
      {program === "sudoku" && (
        <path
          class={styles.boxes}
          d={`M0 0H${width}V${height}H0zM${width / 2} 0V${height}M0 ${height / 2}H${width}`}
        />
      )}
    </svg>
  );
}

function Graph({ picture, isTrying }: Props & { picture: GraphPicture }) {
  const { points, edges, colours, route } = picture;
  const radius = Math.max(80, points * 7);
  const reach = radius + POINT * (colours.length > 0 || route.length === 0 ? 3 : 1.5);
  const place = (point: number, out = radius) => {
    const angle = (2 * Math.PI * point) / points;
    return [out * Math.sin(angle), -out * Math.cos(angle)];
  };
  const line = (from: number, to: number) => `M${place(from)}L${place(to)}`;
  const clashes = edges.filter(
    ([from, to]) => !isTrying && from in colours && colours[from] === colours[to],
  );
  const arrow = (from: number, to: number) => {
    const [[x, y], [toX, toY]] = [place(from), place(to)];
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return `translate(${toX} ${toY}) rotate(${angle}) translate(${-POINT})`;
  };
  const last = route.at(-1) ?? colours.length - 1;
  return (
    <svg
      class={`${styles.pathPicture} ${styles.graph}`}
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      role="img"
      aria-label={words.graph(picture, clashes)}
    >
      <path d={edges.map(([from, to]) => line(from, to)).join("")} />
      <path class={styles.clashes} d={clashes.map(([from, to]) => line(from, to)).join("")} />
      {route.slice(1).map((to, at) => (
        <g key={at} class={styles.leg}>
          <path d={line(route[at], to)} />
          <polygon points="0,0 -13,-7 -13,7" transform={arrow(route[at], to)} />
        </g>
      ))}
      {range(points).map((point) => (
        <g
          key={point}
          class={classes(route.includes(point) && styles.chosen, point === last && styles.last)}
          transform={`translate(${place(point)})`}
        >
          <circle r={POINT} />
          <text>{point}</text>
        </g>
      ))}
      {colours.map((colour, point) => (
        <g key={point} class={styles.paint}>
          <g transform={`translate(${place(point)})`}>
            <circle r={POINT - 1} fill={nthColour(colour)} />
            <text>{point}</text>
          </g>
          <g class={styles.swatchTag} transform={`translate(${place(point, radius + 2 * POINT)})`}>
            <rect x="-9" y="-9" width="18" height="18" rx="4" fill={nthColour(colour)} />
            <text>{colour}</text>
          </g>
        </g>
      ))}
    </svg>
  );
}

/** What a student's `picture(path)` gave. */
export function ProgramPicture({ picture, ...rest }: Props) {
  return (
    <div class={styles.pathFrame}>
      {picture?.kind === "grid" && <Grid rows={picture.rows} {...rest} />}
      {picture?.kind === "graph" && <Graph picture={picture} {...rest} />}
      {picture?.kind === "text" && <pre class={styles.pathText}>{picture.text}</pre>}
    </div>
  );
}
