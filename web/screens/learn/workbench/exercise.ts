import { effect, signal } from "@preact/signals";
import type { CodeError, Marking, MarkRequest } from "../../../generated/messages";
import { Solver } from "../../../solver/client";

export type Outcome = { request: MarkRequest } & (
  | { kind: "running" }
  | { kind: "stopped" | "crashed" | "unloaded" | "unstartable"; output: string }
  | { kind: "error"; error: CodeError }
  | { kind: "marked"; marking: Marking }
);

const FAILURES = {
  undelivered: "unloaded",
  unstartable: "unstartable",
  failed: "crashed",
} as const;

/** Runs a student's code in a worker of its own, so that ending it leaves the game's untouched. */
export class Exercise {
  readonly solver = new Solver();
  readonly outcome = signal<Outcome | null>(null);

  private cancel?: () => void;
  private isUp = false;

  /** Watches the worker, and returns the function that ends it. */
  follow(): () => void {
    const unwatch = effect(() => {
      if (this.solver.state.value !== "failed") return;
      // Otherwise the next worker would be handed the same endless loop.
      this.cancel?.();
      this.isUp = false;
      const kind = this.solver.hasOverrun ? "stopped" : FAILURES[this.solver.fault];
      const last = this.outcome.peek();
      this.outcome.value = last && { kind, request: last.request, output: this.solver.printed };
    });
    return () => {
      unwatch();
      this.solver.disconnect();
    };
  }

  /** Python can load while the student writes. */
  warmUp(): void {
    if (!this.isUp) void this.solver.boot();
    this.isUp = true;
  }

  clear(): void {
    this.cancel?.();
    this.outcome.value = null;
  }

  run(request: MarkRequest): void {
    const last = this.outcome.peek();
    if (last?.kind === "running" && last.request.search.code === request.search.code) return;
    this.cancel?.();
    this.warmUp();
    this.outcome.value = { kind: "running", request };
    this.cancel = this.solver.ask(request, ({ done, answer, error: message = "" }) => {
      if (!done) return;
      const { size } = request.search;
      this.outcome.value =
        answer && "fault" in answer
          ? { kind: "marked", request, marking: answer }
          : { kind: "error", request, error: answer ?? { message, line: null, output: "", size } };
    });
  }
}
