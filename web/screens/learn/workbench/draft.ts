import { batch, signal } from "@preact/signals";
import type { WorkedProgram } from "../../../generated/messages";
import { DISCARDED_CODE, EXERCISE, joinedCode, PROGRAM } from "../../../storage/code";
import type { Slot, Store } from "../../../storage/store";

type DraftName = WorkedProgram["name"] | "lesson";

/** A student's code for one problem. It is saved at each key, as a phone may end the tab unasked. */
export class Draft {
  readonly code = signal("");
  /** What another tab has just done to it. */
  readonly news = signal<"followed" | "joined" | null>(null);

  private readonly stored: Slot<{ code: string }>;
  private readonly discarded: Slot<{ code: string }>;

  constructor(
    store: Store,
    name: DraftName,
    readonly starter: string,
  ) {
    this.stored = name === "lesson" ? store.slot(EXERCISE) : store.slot(PROGRAM, name);
    this.discarded = store.slot(DISCARDED_CODE, name);
    this.code.value = this.stored.read()?.code ?? starter;
  }

  get isUntouched(): boolean {
    return this.code.value === this.starter;
  }

  get canBringBack(): boolean {
    return this.isUntouched && this.discarded.read() !== null;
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
    if (this.isUntouched) return;
    this.discarded.update(() => ({ code: this.code.peek() }));
    this.write(this.starter);
    this.news.value = null;
  }

  bringBack(): void {
    this.write(this.discarded.read()?.code ?? this.starter);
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

  private theirs(): string | null {
    const code = this.stored.read()?.code ?? null;
    return code === this.code.peek() ? null : code;
  }
}
