import { computed, signal } from "@preact/signals";

/** The one measure of a game's time. It runs while the board is in view and nothing has paused it. */
export class Clock {
  private readonly pauses = signal(0);
  private readonly isInView = signal(false);
  readonly isRunning = computed(() => this.isInView.value && this.pauses.value === 0);

  private spent = 0;
  private lastLook = 0;

  constructor(private readonly now = () => performance.now()) {}

  /** Gives a function for the whole `unit`s of milliseconds since it was last called. */
  laps(unit = 1): () => number {
    let counted = this.read();
    return () => {
      const lap = Math.floor((this.read() - counted) / unit);
      counted += lap * unit;
      return lap;
    };
  }

  /** Stops it until the returned function is called. */
  pause(): () => void {
    const change = (by: number) => {
      this.read();
      this.pauses.value = this.pauses.peek() + by;
    };
    change(1);
    return () => change(-1);
  }

  setInView(isInView: boolean): void {
    this.read();
    this.isInView.value = isInView;
  }

  /** Follows the page until the returned function is called. */
  follow(): () => void {
    const look = ({ type }: { type: string }) =>
      this.setInView(type !== "pagehide" && !document.hidden);
    const listening = new AbortController();
    for (const type of ["visibilitychange", "pagehide", "pageshow"])
      addEventListener(type, look, { signal: listening.signal });
    this.setInView(!document.hidden);
    return () => {
      listening.abort();
      this.setInView(false);
    };
  }

  private read(): number {
    const now = this.now();
    if (this.isRunning.peek()) this.spent += now - this.lastLook;
    this.lastLook = now;
    return this.spent;
  }
}
