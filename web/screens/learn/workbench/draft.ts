import { signal } from "@preact/signals";
import type { WorkedProgram } from "../../../generated/messages";
import { type Store, StoredValue } from "../../../storage/store";
import {
  CODE_FORMAT,
  DISCARDED_PREFIX,
  EXERCISE_KEY,
  joinedCode,
  PROGRAM_PREFIX,
} from "../../../storage/storedCode";

type DraftName = WorkedProgram["name"] | "lesson";

/** A student's code for one problem. It is saved at each key, as a phone may end the tab unasked. */
export class Draft {
  readonly code = signal("");
  /** What another tab has just done to it. */
  readonly news = signal<"followed" | "joined" | null>(null);

  private readonly stored: StoredValue<{ code: string }>;
  private readonly discarded: StoredValue<{ code: string }>;

  constructor(
    store: Store,
    name: DraftName,
    readonly starter: string,
  ) {
    const key = name === "lesson" ? EXERCISE_KEY : PROGRAM_PREFIX + name;
    this.stored = new StoredValue(store, key, CODE_FORMAT.isSound);
    this.discarded = new StoredValue(store, DISCARDED_PREFIX + name, CODE_FORMAT.isSound);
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
    this.stored.update(() => ({ code: whole }));
    this.code.value = whole;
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
    const listening = new AbortController();
    for (const type of ["storage", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.catchUp(), { signal: listening.signal });
    }
    return () => listening.abort();
  }

  private theirs(): string | null {
    const code = this.stored.read()?.code ?? null;
    return code === this.code.peek() ? null : code;
  }
}
