import { DAILY_NAMES } from "../../catalog/daily";
import type { DailyResults } from "../../storage/dailyResults";
import { days } from "../../text/home";

interface Props {
  day: string;
  results: DailyResults;
}

/** A day's number in a ring, with a thick arc for each of its puzzles that is solved. */
export function DayRing({ day, results }: Props) {
  const solved = DAILY_NAMES.filter((name) => results.attempt({ name, day }).solved);
  return (
    <span class={solved.length === DAILY_NAMES.length ? "day-ring whole" : "day-ring"}>
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        {DAILY_NAMES.map((name, at) => (
          <path
            key={name}
            class={solved.includes(name) ? `won tint-${name}` : undefined}
            d="M3.5-16.6A17 17 0 0 1 16.6-3.5"
            transform={`rotate(${90 * at})`}
          />
        ))}
      </svg>
      <span aria-hidden="true">{Number(day.slice(8))}</span>
      <span class="spoken">{days.solvedOn(day, solved.length, DAILY_NAMES.length)}</span>
    </span>
  );
}
