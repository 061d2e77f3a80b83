import { effect, untracked } from "@preact/signals";
import { stopAll } from "../core/stopAll";
import { today } from "../parts/today";
import { renameTo, reopen, visit } from "../ui/back";
import type { Round } from "./mode";

/** The new day's board has come by itself, so its clock waits until someone is there. */
let isUnattended = false;

function waitForPlayer({ clock }: Round): () => void {
  const waiting = new AbortController();
  waiting.signal.addEventListener("abort", clock.pause());
  for (const type of ["pointerdown", "pointermove", "keydown"])
    addEventListener(type, () => waiting.abort(), { signal: waiting.signal, capture: true });
  return () => waiting.abort();
}

/**
 * For a game that `undated` opens only today. Once it is begun, the address gains its date. An
 * untouched one gives way to the new day's. Runs until the returned function is called.
 */
export function followMidnight(round: Round, undated: string): () => void {
  const [day, opening] = [today.peek(), visit.peek()];
  const stopWaiting = isUnattended && waitForPlayer(round);
  isUnattended = false;
  return stopAll(
    stopWaiting,
    effect(() => {
      const [isBegun, isOver] = [round.game.isBegun.value, today.value !== day];
      // This game stays on show until the next is ready, but the address is no longer its own.
      if (location.hash !== undated || visit.peek() !== opening) return;
      if (isBegun) renameTo(round.mode.address);
      else if (isOver) {
        isUnattended = true;
        untracked(reopen);
      }
    }),
  );
}
