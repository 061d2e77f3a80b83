import { computed, signal } from "@preact/signals";
import type { Solver } from "../../solver/client";
import type { Batch, Errand } from "./gather";
import type { Printable } from "./Paper";
import { type Looks, requestFor } from "./request";

const codesIn = (html?: string | null) => html?.match(/<path class=.qr./g)?.length ?? 0;

/** One booklet on its way: first its puzzles are gathered, and then they are laid out. */
export class Press {
  readonly stage = signal<"idle" | "gathering" | "laying" | "done" | "failed">("idle");
  /** How many puzzles are gathered. */
  readonly gathered = signal(0);
  /** The share of the layout that is done. */
  readonly laid = signal(0);
  readonly batch = signal<Batch | null>(null);
  /** While the looks change, the last layout stays on show. */
  readonly printable = signal<Printable | null>(null);
  /** How many puzzles have no room for a QR code. */
  readonly uncoded = signal(0);
  readonly isBusy = computed(() => ["gathering", "laying"].includes(this.stage.value));
  private running = new AbortController();

  constructor(
    private readonly solver: Pick<Solver, "ask">,
    private looks: Looks,
  ) {}

  clear(): void {
    this.running.abort();
    this.stage.value = "idle";
    this.batch.value = null;
    this.printable.value = null;
    this.gathered.value = 0;
  }

  make(gather: (errand: Errand) => Promise<Batch>): Promise<void> {
    this.clear();
    return this.run("gathering", async (signal) => {
      const onProgress = (done: number) => {
        this.gathered.value = done;
      };
      const batch = await gather({ solver: this.solver, signal, onProgress });
      signal.throwIfAborted();
      this.batch.value = batch;
      await this.layOut(batch);
    });
  }

  /** The puzzles stay the same. */
  async restyle(looks: Looks): Promise<void> {
    this.looks = looks;
    const batch = this.batch.peek();
    if (batch) await this.layOut(batch);
  }

  private layOut({ puzzles }: Batch): Promise<void> {
    this.laid.value = 0;
    return this.run(puzzles.length > 0 ? "laying" : "done", async (signal) => {
      if (puzzles.length === 0) return;
      const request = await requestFor(puzzles, this.looks);
      signal.throwIfAborted();
      const stop = this.solver.ask(request, ({ done, answer }) => {
        this.laid.value = answer?.progress ?? 0;
        if (!done) return;
        this.uncoded.value = this.looks.codes ? puzzles.length - codesIn(answer?.html) : 0;
        this.printable.value = answer?.html ? { html: answer.html, css: answer.css } : null;
        this.stage.value = answer?.html ? "done" : "failed";
      });
      signal.addEventListener("abort", stop);
    });
  }

  /** Takes the place of whatever is running. */
  private async run(stage: Press["stage"]["value"], work: (signal: AbortSignal) => Promise<void>) {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    this.stage.value = stage;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      this.printable.value = null;
      this.stage.value = "failed";
    }
  }
}
