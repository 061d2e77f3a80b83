import { translate } from "../../board/Label";
import { classes } from "../../core/classes";
import type { Point } from "../../grids/points";
import styles from "./pips.module.css";

// Each number's pips, row by row. Past nine there are four rows.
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
  "ooo o.o o.o ooo",
  "oooo o.o.o oooo",
  "oooo oooo oooo",
];

/** No pip reaches further from the middle of its cell. The rest is room for the regions' tags. */
export const PIP_REACH = 0.26;

export function pipsFor(number: number): { points: Point[]; radius: number } {
  const radius = number > 9 ? 0.052 : number > 6 ? 0.066 : 0.074;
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
  const { points, radius } = pipsFor(number);
  const dots = points.map((point) => `M${point}h0`).join("");
  return <path class={styles.pips} d={dots} stroke-width={2 * radius} />;
}

/** A domino that lies across the origin, with its first number on the left. */
export function Domino({ pips, given }: { pips: number[]; given?: boolean }) {
  return (
    <g class={classes(given && styles.given)}>
      <rect class={styles.bone} x="-0.89" y="-0.39" width="1.78" height="0.78" rx="0.14" />
      <path class={styles.bar} d="M0-.27V.27" />
      {pips.map((number, half) => (
        <g key={half} transform={translate([half - 0.5, 0])}>
          <Pips number={number} />
        </g>
      ))}
    </g>
  );
}
