import { translate } from "../../board/Label";
import { classes } from "../../core/classes";
import type { Point } from "../../grids/points";
import styles from "./pips.module.css";

// Each number's pips, row by row.
const FACES = [
  "",
  "... .o. ...",
  "..o ... o..",
  "..o .o. o..",
  "o.o ... o.o",
  "o.o .o. o.o",
  "ooo ... ooo",
  "ooo .o. ooo",
  "ooo o.o ooo",
  "ooo ooo ooo",
  "oooo o..o oooo",
  "oooo o.o.o oooo",
  "oooo oooo oooo",
];

/** No pip reaches further from the middle of its cell. The rest is room for tags and badges. */
export const PIP_REACH = 0.26;

export function pipsFor(number: number): { points: Point[]; radius: number } {
  const radius = number > 9 ? 0.054 : number > 6 ? 0.067 : 0.076;
  const spread = (at: number, count: number) => (PIP_REACH - radius) * ((2 * at) / (count - 1) - 1);
  const points = FACES[number]
    .split(" ")
    .flatMap((row, y, rows) =>
      [...row].flatMap((sign, x): Point[] =>
        sign === "o" ? [[spread(x, row.length), spread(y, rows.length)]] : [],
      ),
    );
  return { points, radius };
}

/** One half's pips, around the origin. */
export function Pips({ number }: { number: number }) {
  const { points, radius: r } = pipsFor(number);
  const round = (across: number) => `a${r} ${r} 0 1 0 ${across} 0`;
  const dots = points.map(([x, y]) => `M${x - r} ${y}${round(2 * r)}${round(-2 * r)}`);
  return <path class={styles.pips} d={dots.join("")} />;
}

const SHAPE = { x: -0.87, y: -0.37, width: 1.74, height: 0.74, rx: 0.14 };

interface Props {
  pips: number[];
  /** The quarter turns that the caller has given it, so that its thickness can show below it. */
  turn?: number;
  given?: boolean;
  /** The halves with these numbers are pointed out. */
  counted?: number[];
}

/** A domino that lies across the origin, with its first number on the left. */
export function Domino({ pips, turn = 0, given, counted }: Props) {
  const below = `rotate(${-90 * turn}) translate(0 0.045) rotate(${90 * turn})`;
  return (
    <g class={classes(given && styles.given)}>
      <rect class={styles.thickness} transform={below} {...SHAPE} />
      <rect class={styles.bone} {...SHAPE} />
      <path class={styles.bar} d="M0-.27V.27" />
      <circle class={styles.rivet} r="0.04" />
      {pips.map((number, half) => (
        <g key={half} transform={translate([half - 0.5, 0])}>
          {counted?.includes(number) && (
            <rect class={styles.counted} x="-0.42" y="-0.42" width="0.84" height="0.84" rx="0.14" />
          )}
          <Pips number={number} />
        </g>
      ))}
    </g>
  );
}
