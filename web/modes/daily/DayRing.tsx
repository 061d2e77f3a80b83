import { classes } from "../../core/classes";
import { SERIES_NAMES } from "../../families";
import { tintOf } from "../../parts/tint";
import type { DailyResults } from "../../storage/dailyResults";
import { days } from "../../text";
import styles from "./daily.module.css";

// In degrees.
const ARC = 360 / SERIES_NAMES.length;
const GAP = 24;

interface Props {
  day: string;
  results: DailyResults;
}

/** A day's number in a ring, with a thick arc for each of its puzzles that is solved. */
export function DayRing({ day, results }: Props) {
  const solved = SERIES_NAMES.filter((name) => results.attempt({ name, day }).solved);
  return (
    <span class={classes(styles.dayRing, solved.length === SERIES_NAMES.length && styles.whole)}>
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        {SERIES_NAMES.map((name, at) => (
          <circle
            key={name}
            class={solved.includes(name) ? styles.won : undefined}
            style={tintOf(name)}
            r="17"
            pathLength="360"
            stroke-dasharray={`${ARC - GAP} 360`}
            transform={`rotate(${ARC * at + GAP / 2 - 90})`}
          />
        ))}
      </svg>
      <span aria-hidden="true">{Number(day.slice(8))}</span>
      <span class="spoken">{days.solvedOn(day, solved.length, SERIES_NAMES.length)}</span>
    </span>
  );
}
