import { type ReadonlySignal, signal, untracked } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Game } from "../core/game";
import type { Settings } from "../storage/settings";
import { type Landing, landing } from "../table/finished";
import { type Cue, prepare, sound } from "./sound";

const BUZZES: Record<Cue, number[]> = {
  land: [8],
  finish: [14],
  clash: [12, 50, 12],
  win: [15, 70, 15, 70, 40],
};

// Rubbing out a cross passes through a queen, and turning a tile through its other sides.
const SECOND_TAP_MILLISECONDS = 500;

function cueOf({ finished }: Landing, isWon: boolean): Cue {
  if (isWon) return "win";
  return finished.length > 0 ? "finish" : "land";
}

/** Calls back for each move. A clash is told only if it outlasts the time for a second tap. */
export function followMoves(
  game: Game,
  onLanding: (landed: Landing | null) => void,
  onCue: (cue: Cue) => void,
): () => void {
  let before = game.placed.peek();
  let scolding: ReturnType<typeof setTimeout>;
  const stop = game.placed.subscribe((now) =>
    untracked(() => {
      const landed = landing(game.rules, game.puzzle, before, now);
      before = now;
      clearTimeout(scolding);
      onLanding(landed);
      if (landed) onCue(cueOf(landed, game.solved.value));
      if (landed?.clashes) scolding = setTimeout(onCue, SECOND_TAP_MILLISECONDS, "clash");
    }),
  );
  return () => {
    stop();
    clearTimeout(scolding);
  };
}

/** Answers each move with a sound and a buzz. Gives the latest, for the board to answer too. */
export function useFeel(game: Game, settings: Settings): ReadonlySignal<Landing | null> {
  const latest = useMemo(() => signal<Landing | null>(null), [game]);
  const isAudible = settings.get("sound");
  useEffect(
    () => void (isAudible && (globalThis.requestIdleCallback ?? setTimeout)(prepare)),
    [isAudible],
  );
  function show(landed: Landing | null) {
    latest.value = landed;
  }
  function play(cue: Cue) {
    // A move from another tab has been heard there.
    if (!settings.get("sound") || !document.hasFocus()) return;
    sound(cue, game.moves.value.length - 1);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZES[cue]);
  }
  useLayoutEffect(() => followMoves(game, show, play), [game]);
  return latest;
}
