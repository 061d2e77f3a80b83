import { batch, computed, signal } from "@preact/signals";
import type { TextbookSearch, Trace, TraceStep } from "../../generated/messages";
import type { Solver } from "../../solver/client";

export const BATCH = 500;
const BATCHES_HELD = 6;

/** A run of steps, with the path that leads to the first. */
export type Held = Omit<Trace, "last" | "orders">;

const endOf = ({ start, steps }: Held) => start + steps.length;

const countDoomed = (steps: TraceStep[]) => steps.filter(({ doomed }) => doomed).length;

/** A place in a search of any length. It pulls steps in batches, and holds only the latest few. */
export class Playback {
  /** How many steps have been taken. */
  readonly at = signal(0);
  /** How many are known to exist. */
  readonly known = signal(0);
  readonly total = signal<number | null>(null);
  readonly orders = signal<number | null>(null);
  readonly error = signal<string | null>(null);
  /** The step that was asked for has not arrived. */
  readonly waiting = signal(true);
  /** Time ran out here on the way to a solution. */
  readonly restingAt = signal<number | null>(null);

  /** A jump has passed over steps, whose doomed nodes are not counted. */
  readonly hasJumped = signal(false);

  private readonly batches = signal<Trace[]>([]);
  private readonly doomedBefore = signal(0);
  private pending: { cancel(): void; isJump: boolean } | null = null;

  readonly held = computed((): Held => {
    const batches = this.batches.value;
    const first = batches[0] ?? { start: 0, path: [], path_doomed: [], root_doomed: false };
    return { ...first, steps: batches.flatMap(({ steps }) => steps) };
  });
  readonly step = computed((): TraceStep | undefined => {
    const { start, steps } = this.held.value;
    return steps[this.at.value - start - 1];
  });
  readonly doomed = computed(() => {
    const { start, steps } = this.held.value;
    return this.doomedBefore.value + countDoomed(steps.slice(0, this.at.value - start));
  });
  readonly finished = computed(() => this.at.value === this.total.value);

  constructor(
    private readonly solver: Pick<Solver, "ask">,
    readonly search: TextbookSearch,
    private wanted: number | "solution" = 0,
  ) {}

  /** Starts to pull steps, and returns the function that stops it. */
  follow(): () => void {
    this.settle();
    return () => this.cancel();
  }

  seek(target: number): void {
    // A batch that merely goes on is left to finish, since Python then keeps its place.
    if (this.pending?.isJump) this.cancel();
    this.wanted = Math.max(0, target);
    this.settle();
  }

  move(steps: number): void {
    this.seek((this.wanted === "solution" ? this.at.value : this.wanted) + steps);
  }

  nextSolution(): void {
    if (this.pending?.isJump && this.wanted !== "solution") this.cancel();
    this.wanted = "solution";
    this.settle();
  }

  private cancel(): void {
    this.pending?.cancel();
    this.pending = null;
  }

  private settle(): void {
    const held = this.held.value;
    const [end, total] = [endOf(held), this.total.value ?? Infinity];
    if (this.wanted === "solution") {
      const taken = this.at.value - held.start;
      const next = held.steps.findIndex((step, at) => at >= taken && step.kind === "solution");
      if (next >= 0) this.wanted = held.start + next + 1;
      else if (end === total) this.wanted = total;
    }
    if (this.wanted === "solution") {
      this.waiting.value = true;
      this.pull(end, true);
      return;
    }
    const wanted = Math.min(this.wanted, total);
    const isHeld = wanted <= end && (wanted > held.start || held.start === 0);
    this.wanted = wanted;
    this.waiting.value = !isHeld || this.batches.value.length === 0;
    if (isHeld) this.at.value = wanted;
    // A step that is near enough is walked to, so that a link to it draws the whole tree.
    if (!isHeld && (wanted < end || wanted > end + (BATCHES_HELD - 1) * BATCH)) {
      this.pull(Math.max(0, wanted - BATCH + 1));
    } else if (end < total && end - wanted < BATCH) {
      this.pull(end);
    }
  }

  private pull(start: number, toSolution = false): void {
    if (this.pending || this.error.value) return;
    const isJump = toSolution || start !== endOf(this.held.value);
    const { search } = this;
    const request = {
      type: "trace",
      search,
      start,
      limit: BATCH,
      to_solution: toSolution,
    } as const;
    const cancel = this.solver.ask(request, ({ done, answer, error }) => {
      if (!done) return;
      this.pending = null;
      if (answer && "steps" in answer) batch(() => this.receive(answer, isJump));
      else this.error.value = error ?? answer?.message ?? null;
    });
    this.pending = { cancel, isJump };
  }

  private receive(trace: Trace, isJump: boolean): void {
    const end = endOf(trace);
    const held = this.held.value;
    const before = trace.start === endOf(held) ? this.batches.value : [];
    if (before.length === 0) {
      this.hasJumped.value = trace.start > 0;
      this.doomedBefore.value =
        trace.start > endOf(held)
          ? this.doomedBefore.value + countDoomed(held.steps)
          : trace.path_doomed.filter(Boolean).length;
    } else if (before.length === BATCHES_HELD) {
      this.doomedBefore.value += countDoomed(before[0].steps);
    }
    this.batches.value = [...before, trace].slice(-BATCHES_HELD);
    this.known.value = Math.max(this.known.value, end);
    this.orders.value = trace.orders;
    if (trace.last) this.total.value = end;
    const isShort = !trace.last && trace.steps.at(-1)?.kind !== "solution";
    if (isJump && this.wanted === "solution" && isShort) this.restingAt.value = end;
    // A jump ends where Python stopped, even if time ran out before the step that was asked for.
    if (isJump) this.wanted = this.wanted === "solution" ? end : Math.min(this.wanted, end);
    if (before.length === 0 && trace.start > 0) this.at.value = end;
    this.settle();
  }
}
