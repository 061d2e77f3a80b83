import { batch, signal } from "@preact/signals";
import type { WorkedProgram } from "../../../generated/messages";
import { DISCARDED_CODE, EARLIER_CODE, EXERCISE, joinedCode, PROGRAM } from "../../../storage/code";
import type { Slot, Store } from "../../../storage/store";

type DraftName = WorkedProgram["name"] | "lesson";

/** A student's code for one problem. It is saved at each key, as a phone may end the tab unasked. */
export class Draft {
  readonly code = signal("");
  /** What another tab has just done to it. */
  readonly news = signal<"followed" | "joined" | null>(null);

  private readonly stored: Slot<{ code: string }>;
  private readonly discarded: Slot<{ code: string }>;
  private readonly earlier: Slot<string[]>;

  constructor(
    store: Store,
    name: DraftName,
    readonly starter: string,
  ) {
    this.stored = name === "lesson" ? store.slot(EXERCISE) : store.slot(PROGRAM, name);
    this.discarded = store.slot(DISCARDED_CODE, name);
    this.earlier = store.slot(EARLIER_CODE, name);
    this.code.value = this.stored.read()?.code ?? starter;
  }

  get isUntouched(): boolean {
    return this.code.value === this.starter;
  }

  get canBringBack(): boolean {
    return this.putAside().some((code) => code !== this.code.value);
  }

  write(code: string): void {
    if (code === this.code.peek()) return;
    // A tab that slept through the other's changes must not wipe them out.
    const theirs = this.theirs();
    const whole = theirs === null ? code : joinedCode(code, theirs);
    batch(() => {
      this.code.value = whole;
      this.stored.write({ code: whole });
    });
    if (whole !== code) this.news.value = "joined";
    else if (this.news.peek() === "followed") this.news.value = null;
  }

  startOver(): void {
    this.catchUp();
    this.keep();
    this.write(this.starter);
    this.news.value = null;
  }

  /** Each call goes one version further back, and from the oldest to the latest. */
  bringBack(): void {
    this.catchUp();
    if (!this.putAside().includes(this.code.peek())) this.keep();
    const all = this.putAside();
    this.write(all[(all.indexOf(this.code.peek()) + 1) % all.length] ?? this.code.peek());
  }

  catchUp(): void {
    const theirs = this.theirs();
    if (theirs === null) return;
    this.code.value = theirs;
    this.news.value = "followed";
  }

  /** Follows other tabs until the returned function is called. */
  follow(): () => void {
    return this.stored.follow(() => this.catchUp());
  }

  private putAside(): string[] {
    const old = this.discarded.read();
    return [...new Set([...(this.earlier.read() ?? []), ...(old ? [old.code] : [])])];
  }

  /** A stray space in the starting code is not worth keeping. */
  private keep(): void {
    const code = this.code.peek();
    if (code.replace(/\s/g, "") === this.starter.replace(/\s/g, "")) return;
    this.earlier.write([...new Set([code, ...this.putAside()])]);
  }

  private theirs(): string | null {
    const code = this.stored.read()?.code ?? null;
    return code === this.code.peek() ? null : code;
  }
}
