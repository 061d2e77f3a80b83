import { useEffect } from "preact/hooks";
import type { Daily } from "../../catalog/daily";
import { text } from "../../text";
import { Icon } from "../../ui/Icon";
import type { Services } from "../services";
import { ticker } from "./ticker";

interface Props {
  daily: Daily;
  services: Services;
}

/** Times the daily puzzle while it is in view. A press hides the time, but doesn't stop it. */
export function DailyTimer({ daily, services: { dailyResults, settings } }: Props) {
  const { seconds, solved } = dailyResults.attempt(daily);
  const shown = settings.get("timer");
  useEffect(() => {
    if (solved) return;
    const tick = ticker(daily, dailyResults);
    const ticking = setInterval(() => document.hidden || tick(), 1000);
    return () => clearInterval(ticking);
  }, [daily, dailyResults, solved]);
  return (
    <>
      <button
        type="button"
        class="button bare"
        title={text.daily.timer}
        aria-label={text.daily.timer}
        aria-pressed={shown}
        onClick={() => settings.set("timer", !shown)}
      >
        <Icon name="clock" />
      </button>
      {shown && <span role="timer">{text.daily.clock(seconds)}</span>}
    </>
  );
}
