import { effect, signal } from "@preact/signals";
import type { CodeError, Marking, StudentSearch } from "../../generated/messages";
import { Solver } from "../../solver/client";
import { type Store, StoredValue } from "../../storage/store";
import { EXERCISE_FORMAT, EXERCISE_KEY } from "../../storage/storedCode";

export const SIZES = [4, 5, 6];
const SECONDS_ALLOWED = 4;

export type Outcome =
  | { kind: "idle" | "running" | "stopped" | "unloaded" }
  | { kind: "error"; error: CodeError }
  | { kind: "marked"; marking: Marking; search: StudentSearch };

/** Runs a student's code in a worker of its own, so that ending it leaves the game's untouched. */
export class Exercise {
  readonly solver = new Solver(SECONDS_ALLOWED);
  readonly outcome = signal<Outcome>({ kind: "idle" });

  private readonly stored: StoredValue<{ code: string }>;
  private cancel?: () => void;
  private isUp = false;

  constructor(store: Store) {
    this.stored = new StoredValue(store, EXERCISE_KEY, EXERCISE_FORMAT.isSound);
  }

  savedCode(): string | undefined {
    return this.stored.read()?.code;
  }

  save(code: string): void {
    this.stored.update(() => ({ code }));
  }

  /** Watches the worker, and returns the function that ends it. */
  follow(): () => void {
    let wasReady = false;
    const unwatch = effect(() => {
      const state = this.solver.state.value;
      if (state === "failed") {
        // Otherwise the next worker would be handed the same endless loop.
        this.cancel?.();
        this.isUp = false;
        this.outcome.value = { kind: wasReady ? "stopped" : "unloaded" };
      }
      wasReady = state === "ready";
    });
    return () => {
      unwatch();
      this.solver.disconnect();
    };
  }

  run(code: string, size: number): void {
    const search: StudentSearch = { kind: "student", size, code };
    // The last run may be stuck in a loop, where it would never hear that it is cancelled.
    const isStuck = this.outcome.value.kind === "running" && this.solver.state.value === "ready";
    this.cancel?.();
    if (!this.isUp || isStuck) void this.solver.boot();
    this.isUp = true;
    this.outcome.value = { kind: "running" };
    this.cancel = this.solver.ask({ type: "mark", search }, ({ done, answer, error = "" }) => {
      if (!done) return;
      this.outcome.value =
        answer && "fault" in answer
          ? { kind: "marked", marking: answer, search }
          : { kind: "error", error: answer ?? { message: error, line: null, output: "", size } };
    });
  }
}
