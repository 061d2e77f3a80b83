import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { learn } from "../../text/learn";
import { Button, type ButtonProps } from "../../ui/Button";
import { Select } from "../../ui/Select";
import styles from "./controls.module.css";
import { useKeys } from "./keys";
import { BATCH, type Playback } from "./playback";

const SPEEDS = [1, 2, 5, 20, 100, 1000, 10_000];

interface Props {
  playback: Playback;
  playing: boolean;
  setPlaying(playing: boolean): void;
}

function useClock({ playback, playing, setPlaying }: Props, stepsPerSecond: number): void {
  useLayoutEffect(() => {
    if (!playing) return;
    let [last, owed] = [performance.now(), 1];
    let frame = requestAnimationFrame(function tick(now) {
      // Capped, so that neither a hidden tab nor a wait for Python ends in a leap.
      owed = Math.min(
        BATCH,
        owed + (Math.min(100, Math.max(0, now - last)) * stepsPerSecond) / 1000,
      );
      last = now;
      if (owed >= 1 && !playback.waiting.value) playback.move(Math.floor(owed));
      owed %= 1;
      if (playback.finished.value || playback.error.value) setPlaying(false);
      else frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playback, playing, stepsPerSecond]);
}

export function Controls(props: Props) {
  const { playback, playing, setPlaying } = props;
  const { controls } = learn;
  const whole = useRef<HTMLDivElement>(null);
  const [speed, setSpeed] = useState(2);
  const [at, known, finished] = [playback.at.value, playback.known.value, playback.finished.value];
  const place = controls.place(at, known, playback.total.value !== null);

  function paused(action: () => void) {
    setPlaying(false);
    action();
  }

  function toggle() {
    playback.seek(finished ? 0 : at);
    setPlaying(!playing);
  }

  const buttons: ButtonProps[] = [
    {
      label: controls.restart,
      icon: "restart",
      look: "bare",
      shortcut: "R",
      disabled: at === 0,
      run: () => paused(() => playback.seek(0)),
    },
    {
      label: controls.back,
      icon: "back",
      look: "bare",
      shortcut: "ArrowLeft",
      disabled: at === 0,
      run: () => paused(() => playback.move(-1)),
    },
    {
      label: playing ? controls.pause : controls.play,
      icon: playing ? "pause" : "play",
      look: "primary",
      shortcut: "P",
      run: toggle,
    },
    {
      label: controls.forward,
      icon: "forward",
      look: "bare",
      shortcut: "ArrowRight",
      disabled: finished,
      run: () => paused(() => playback.move(1)),
    },
    {
      label: controls.nextSolution,
      icon: "star",
      look: "roomy",
      shortcut: "N",
      disabled: finished,
      run: () => paused(() => playback.nextSolution()),
    },
  ];
  useClock(props, speed);
  useKeys(whole, buttons);
  return (
    <div ref={whole} class={`across ${styles.transport}`}>
      <div class="toolbar">
        {buttons.map((button) => (
          <Button key={button.shortcut} {...button} />
        ))}
        <Select<number>
          label={controls.speed}
          value={speed}
          options={SPEEDS}
          show={controls.perSecond}
          choose={setSpeed}
        />
      </div>
      <div class={`across ${styles.scrubber}`}>
        <input
          type="range"
          max={known}
          value={at}
          aria-label={controls.scrub}
          aria-valuetext={place}
          onInput={(event) => paused(() => playback.seek(event.currentTarget.valueAsNumber))}
        />
        <span>{place}</span>
      </div>
    </div>
  );
}
