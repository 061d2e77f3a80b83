/** Times a go, from a blank board to the win, and tells its mode's scorecard. */
import { effect, untracked } from "@preact/signals";
import type { Game } from "../core/game";
import { type History, hasMarks } from "../core/history";
import { isWon } from "../core/rules";
import { stopAll } from "../core/stopAll";
import type { Clock } from "./clock";

export interface Help {
  /** A verdict or a count was on show. */
  checked?: boolean;
  /** Some of the answer was on show, so the go sets no best time. */
  helped?: boolean;
  /** For each hint, what it gives away. */
  hints?: string[][];
}

/** Where a mode keeps the time and the help of the present go. */
export interface Scorecard {
  /** Fetches its record from the archive, before the game starts. */
  recall(): Promise<void>;
  /** Null while no go is being timed. */
  seconds(): number | null;
  setSeconds(seconds: number): void;
  noteHelp(help: Help): void;
  /** Unless it `isPlayed`, undo or redo has brought the win back. */
  noteWin(isPlayed: boolean): void;
  /** What to say of the win's time. */
  result?(): string | undefined;
}

// Often enough that the timer shows each second on time.
const TICK_MILLISECONDS = 250;

const shown = ({ snapshots, at }: History) => snapshots[at];

/** Whether a step brings back moves of a go that was won, by redo or from its review. */
function isReplay(
  { rules, puzzle, printed }: Game,
  before: History,
  after: History,
  fromReview: boolean,
): boolean {
  const added = shown(after).moves.length - shown(before).moves.length;
  if (!before.snapshots.includes(shown(after))) return fromReview && added > 1;
  const ahead = after.snapshots.slice(after.at + 1);
  return added > 0 && ahead.some(({ moves }) => isWon(rules, puzzle, [...printed, ...moves]));
}

/** Runs until the returned function is called. */
export function keepScore(
  game: Game,
  clock: Clock,
  card: Scorecard,
  isFromReview: () => boolean,
): () => void {
  const lap = clock.laps(1000);
  let before = game.history.peek();
  let seen = card.seconds();

  function addTime(isStep = false) {
    const spent = lap();
    if (spent === 0 && !isStep) return;
    const stored = card.seconds();
    if (stored === null) {
      if (!hasMarks(shown(before))) card.setSeconds(spent);
    } else if (spent > 0 && stored === seen) {
      // If the two differ, another window has counted this time.
      card.setSeconds(stored + spent);
    }
    seen = card.seconds();
  }

  function step(after: History) {
    // Another tab's history comes as a whole, and that tab has timed and scored it.
    if (after.snapshots[0] !== before.snapshots[0]) lap();
    else {
      addTime(true);
      if (isReplay(game, before, after, isFromReview())) card.noteHelp({ helped: true });
      if (game.solved.value) card.noteWin(!before.snapshots.includes(shown(after)));
    }
    before = after;
  }

  const stop = game.history.subscribe((after) => after !== before && untracked(() => step(after)));
  const stopTicking = effect(() => {
    if (!clock.isRunning.value || game.solved.value) return;
    const ticking = setInterval(() => addTime(), TICK_MILLISECONDS);
    return () => clearInterval(ticking);
  });
  return stopAll(stop, stopTicking);
}
