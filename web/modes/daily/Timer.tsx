import type { Daily } from "../../catalog/daily";
import type { Services } from "../../parts/services";
import { text } from "../../text";
import { Icon } from "../../ui/Icon";

interface Props {
  daily: Daily;
  services: Services;
}

/** A press hides the time, but doesn't stop it. */
export function DailyTimer({ daily, services: { dailyResults, settings } }: Props) {
  const { seconds } = dailyResults.attempt(daily);
  const shown = settings.get("timer");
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
