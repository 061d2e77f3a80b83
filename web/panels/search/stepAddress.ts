/** Keeps the step of a search in the address. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { changeSettings, settings } from "./address";
import type { Playback } from "./playback";

// Safari throws after 100 changes of address in 30 seconds.
const MILLISECONDS_APART = { stepping: 400, playing: 3000 };

export function stepInAddress(): number {
  const { step = "" } = settings.peek();
  return /^\d{1,9}$/.test(step) ? Number(step) : 0;
}

/** While the step that was asked for is on its way, the address keeps that one. */
export const stepSetting = ({ waiting, at }: Playback): string | undefined =>
  waiting.value ? settings.value.step : at.value > 0 ? String(at.value) : undefined;

export function useStepInAddress(playback: Playback | null, playing: boolean): void {
  const written = useRef(0);
  const step = playback ? stepSetting(playback) : undefined;
  useLayoutEffect(() => {
    if (!playback || step === settings.peek().step) return;
    const [lesson] = location.hash.split("?");
    function write() {
      // The address changes a moment before the page hears of it.
      if (location.hash.split("?")[0] !== lesson) return;
      written.current = performance.now();
      changeSettings({ step });
    }
    const beforeLeaving = ({ target }: Event) => (target as Element).closest("a") && write();
    const due = written.current + MILLISECONDS_APART[playing ? "playing" : "stepping"];
    if (due <= performance.now()) return write();
    const timer = setTimeout(write, due - performance.now());
    addEventListener("click", beforeLeaving, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", beforeLeaving, true);
    };
  }, [playback, step, playing]);
}
