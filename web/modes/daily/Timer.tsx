import type { Settings } from "../../storage/settings";
import { text } from "../../text";
import { Icon } from "../../ui/Icon";

interface Props {
  seconds: number;
  settings: Settings;
}

/** A press hides the time, but doesn't stop it. */
export function DailyTimer({ seconds, settings }: Props) {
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
