import { classes } from "../../core/classes";
import { tintOf } from "../../parts/tint";
import type { DailyResults } from "../../storage/dailyResults";
import { days } from "../../text/around";
import styles from "./daily.module.css";
import { progressOn } from "./progress";

// In degrees.
const GAP = 24;

interface Props {
  day: string;
  results: DailyResults;
}

/** A day's number in a ring, with a thick arc for each of its puzzles that is solved. */
export function DayRing({ day, results }: Props) {
  const { all, solved, isDone } = progressOn(day, results);
  const arc = 360 / all.length;
  return (
    <span class={classes(styles.dayRing, isDone && styles.whole)}>
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        {all.map((name, at) => (
          <circle
            key={name}
            class={solved.includes(name) ? styles.won : undefined}
            style={tintOf(name)}
            r="17"
            pathLength="360"
            stroke-dasharray={`${arc - GAP} 360`}
            transform={`rotate(${arc * at + GAP / 2 - 90})`}
          />
        ))}
      </svg>
      <span aria-hidden="true">{Number(day.slice(8))}</span>
      <span class="spoken">{days.solvedOn(day, solved.length, all.length)}</span>
    </span>
  );
}
