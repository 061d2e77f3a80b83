import { batch, effect, type Signal, signal } from "@preact/signals";
import type { Edits } from "../../desk/edits";
import type { Cell, Level, MendObstacle, Puzzle } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { pruned } from "../../storage/drafts";

/** What came of the latest search. */
export type Outcome =
  | { state: "idle" | "mended" | "dropped" | "needless" | "nothing" }
  | { state: "searching"; progress: number }
  | { state: "hopeless"; obstacle: MendObstacle }
  | { state: "refused"; cause: string };

// Several seeds may lead to one mend.
const SEEDS_FOR_ANOTHER = 3;

/** Asks the solver for mends of a draft. Each replaces the last, so one undo takes them all back. */
export class Mending {
  /** The puzzle as its setter left it. Every search starts from it. */
  readonly original: Signal<Puzzle>;
  readonly level = signal<Level | null>(null);
  readonly pinned = signal<string[]>([]);
  readonly outcome = signal<Outcome>({ state: "idle" });
  /** The cells in which the draft differs from the original, while it is a mend. */
  readonly changed = signal<Cell[] | null>(null);

  private seed = 0;
  private seen = new Set<string>();
  private step = Symbol();
  private stop = () => {};
  private mend: Puzzle | null = null;

  constructor(
    private readonly edits: Edits,
    private readonly solver: Pick<Solver, "ask">,
  ) {
    this.original = signal(edits.puzzle.peek());
  }

  /** Follows the draft until the returned function is called. */
  follow(): () => void {
    const stopFollowing = effect(() => {
      const [puzzle, given] = [this.edits.puzzle.value, this.edits.given.value];
      if (puzzle !== this.mend || given.length > 0) this.startFrom(puzzle);
    });
    return () => {
      stopFollowing();
      this.stop();
    };
  }

  togglePin(name: string): void {
    const pinned = this.pinned.value;
    this.pinned.value = pinned.includes(name)
      ? pinned.filter((n) => n !== name)
      : [...pinned, name];
    this.askAfresh();
  }

  chooseLevel(level: Level | null): void {
    this.level.value = level;
    this.askAfresh();
  }

  search(seedsLeft = SEEDS_FOR_ANOTHER): void {
    this.stop();
    this.outcome.value = { state: "searching", progress: 0 };
    const position = { puzzle: pruned(this.original.value), given: [], moves: [] };
    const wish = { level: this.level.value, pinned: this.pinned.value, seed: ++this.seed };
    this.stop = this.solver.ask({ type: "mend", position, ...wish }, ({ done, answer, error }) => {
      const puzzle = answer?.position?.puzzle;
      if (error) this.outcome.value = { state: "refused", cause: error };
      else if (!done) this.outcome.value = { state: "searching", progress: answer?.progress ?? 0 };
      else if (answer?.obstacle)
        this.outcome.value = { state: "hopeless", obstacle: answer.obstacle };
      else if (puzzle && !this.seen.has(JSON.stringify(puzzle))) this.take(puzzle, answer.changed);
      else if (puzzle && seedsLeft > 1) this.search(seedsLeft - 1);
      else this.outcome.value = { state: "nothing" };
    });
  }

  cancel(): void {
    this.stop();
    this.outcome.value = { state: this.mend ? "mended" : "idle" };
  }

  /** A search for the old wish is of no use, and an old mend may be just right for the new one. */
  private askAfresh(): void {
    this.seen.clear();
    this.cancel();
  }

  private take(puzzle: Puzzle, changed: Cell[]): void {
    if (changed.length === 0 && !this.mend && this.edits.given.value.length === 0) {
      this.outcome.value = { state: "needless" };
      return;
    }
    this.seen.add(JSON.stringify(puzzle));
    batch(() => {
      this.edits.change((draft) => ({ ...draft, puzzle, given: [] }), this.step);
      this.mend = this.edits.puzzle.peek();
      this.changed.value = changed;
      this.outcome.value = { state: "mended" };
    });
  }

  private startFrom(puzzle: Puzzle): void {
    this.stop();
    const wasSearching = this.outcome.peek().state === "searching";
    this.outcome.value = { state: wasSearching ? "dropped" : "idle" };
    if (puzzle !== this.original.peek()) this.pinned.value = [];
    this.original.value = puzzle;
    this.changed.value = null;
    this.mend = null;
    this.seen.clear();
    this.step = Symbol();
  }
}
