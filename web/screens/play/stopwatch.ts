import { signal, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Challenge } from "../../catalog/challenge";
import type { Game } from "../../core/game";
import type { History } from "../../core/history";
import { hashOf } from "../../storage/identity";
import { fastest, type Times } from "../../storage/times";
import { useAwaited } from "../../ui/hooks";
import type { Win } from "./timeWords";

/** Times a go from a blank board to the win, while the board is in view. */
export class Stopwatch {
  /** The go that has just been won. */
  readonly result = signal<Win | null>(null);
  private since: number | null = null;
  private unwritten = 0;

  constructor(
    private readonly game: Game,
    private readonly times: Times,
    private readonly name: string,
    private readonly now = () => performance.now(),
  ) {}

  /** Runs until the returned function is called. */
  follow(): () => void {
    let before = this.game.history.peek();
    const stop = this.game.history.subscribe((history) => {
      if (history !== before) untracked(() => this.step(before, history));
      before = history;
    });
    return () => {
      stop();
      this.setRunning(false);
    };
  }

  setRunning(isRunning: boolean): void {
    this.lap();
    this.since = isRunning ? this.now() : null;
    const timing = this.times.of(this.name);
    if (timing.seconds !== null && this.unwritten > 0)
      this.times.note(this.name, { ...timing, seconds: this.spend(timing.seconds) });
  }

  private lap(): void {
    if (this.since === null) return;
    this.unwritten += (this.now() - this.since) / 1000;
    this.since = this.now();
  }

  private spend(seconds: number): number {
    const sum = Math.round(10 * (seconds + this.unwritten)) / 10;
    this.unwritten = 0;
    return sum;
  }

  private step(before: History, history: History): void {
    this.lap();
    const timing = this.times.of(this.name);
    const seconds = this.spend(timing.seconds ?? 0);
    this.result.value = null;
    // Another tab's history comes as a whole, and that tab has timed it.
    if (history.snapshots[0] !== before.snapshots[0]) return;
    const { moves, crosses } = before.snapshots[before.at];
    // Undo and redo neither begin a go nor win one.
    const isFresh = !before.snapshots.includes(history.snapshots[history.at]);
    // Nor does playing on from a review, which brings many moves at once.
    const isFirst =
      moves.length + crosses.length === 0 && history.snapshots[history.at].moves.length <= 1;
    const isTimed = timing.seconds !== null || (isFresh && isFirst);
    if (this.game.solved.value) {
      const won = isTimed && isFresh ? Math.max(1, Math.round(seconds)) : null;
      const { best: toBeat, helped } = timing;
      const best = helped ? toBeat : fastest(toBeat, won);
      this.times.note(this.name, { seconds: null, best, solved: true });
      if (won !== null) this.result.value = { seconds: won, toBeat, helped };
    } else if (isTimed) this.times.note(this.name, { ...timing, seconds });
  }
}

/** Dailies have their own clock, and what was brought from outside has none. */
export function timedAs(challenge: Challenge): string | null {
  const { id, recipe, daily, endless, source } = challenge;
  if (daily || source) return null;
  if (endless) return `endless/${endless.series}/${endless.level}/${hashOf(challenge)}`;
  return recipe ? `generated/${hashOf(challenge)}` : id;
}

/** Times the game. Once it is won, gives the words for how long that took. */
export function useStopwatch(challenge: Challenge, game: Game, times: Times): string | undefined {
  const name = useMemo(() => timedAs(challenge), [challenge]);
  const watch = useMemo(() => (name ? new Stopwatch(game, times, name) : null), [game]);
  useLayoutEffect(() => {
    if (!watch) return;
    const stop = watch.follow();
    const look = () => watch.setRunning(!document.hidden);
    look();
    document.addEventListener("visibilitychange", look);
    return () => {
      document.removeEventListener("visibilitychange", look);
      stop();
    };
  }, [watch]);
  const isBegun = game.canRestart.value;
  const words = useAwaited(
    async () => (isBegun ? import("./timeWords").catch(() => null) : null),
    [isBegun],
  );
  if (!name || !game.solved.value) return undefined;
  return words?.sayTime(watch?.result.value, times.of(name).best);
}
