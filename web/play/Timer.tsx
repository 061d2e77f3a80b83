import { text, times } from "../text";
import { useControl } from "../ui/budget";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { PanelProps, Round } from "./mode";
import styles from "./timer.module.css";

/** The whole seconds of the present go, or null if it is not being timed. */
function secondsOf({ mode, game }: Round): number | null {
  if (game.solved.value || mode.timer?.settled?.() !== undefined) return null;
  const seconds = mode.scorecard?.seconds() ?? (game.isBegun.value ? null : 0);
  return seconds && Math.floor(seconds);
}

const isTimeShown = ({ mode, services }: Round) =>
  !!mode.timer && services.settings.get(mode.timer.shownBy);

/** Every dialog stops the clock and covers the board. This one does nothing else. */
function Paused({ round, onClose }: PanelProps) {
  return (
    <Dialog title={times.paused} ignoresSecondTap onClose={onClose}>
      <form method="dialog" class={styles.paused}>
        {isTimeShown(round) && <p>{text.clock(secondsOf(round) ?? 0)}</p>}
        <button type="submit" class="button primary" autofocus>
          <Icon name="play" /> {times.resume}
        </button>
      </form>
    </Dialog>
  );
}

function Pause({ round, time }: { round: Round; time: string | false }) {
  useControl();
  return (
    <button
      type="button"
      class={styles.timer}
      title={times.pause}
      aria-label={times.pause}
      onClick={() => round.open(Paused)}
    >
      <Icon name="pause" />
      {time}
    </button>
  );
}

/** One control, which shows the time and pauses. */
export function Timer({ round }: { round: Round }) {
  const { timer } = round.mode;
  const isShown = isTimeShown(round);
  if (!timer || !(isShown || timer.alwaysPauses)) return null;
  const [seconds, settled] = [secondsOf(round), timer.settled?.()];
  if (seconds === null)
    return isShown && settled !== undefined ? (
      <span class={styles.timer}>{text.clock(settled)}</span>
    ) : null;
  const time = isShown && text.clock(seconds);
  return (
    <>
      <Pause round={round} time={time} />
      {/* In the button's name, it would be read out every second. */}
      {time && (
        <span role="timer" class="spoken">
          {time}
        </span>
      )}
    </>
  );
}
