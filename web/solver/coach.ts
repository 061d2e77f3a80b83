import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Game } from "../core/game";
import { stopAll } from "../core/stopAll";
import type { HeatRequest, Move, Position, StatusRequest, Verdict } from "../generated/messages";
import type { Solver } from "./client";
import type { Reply } from "./protocol";
import { countWrong, type WrongMarks } from "./wrongMarks";

/** A reply counts only while the game is still in the position that was asked about. */
interface About<T> {
  position: Position;
  reply: T;
}

// On a region board a queen takes two taps, and the first makes a cross.
const CROSS_PAUSE_MILLISECONDS = 400;

/** The help that the player wants without asking each time. */
export interface Wishes {
  live: ReadonlySignal<boolean>;
  heat: ReadonlySignal<boolean>;
}

/** Keeps a game's verdict and heat map up to date, as far as the player wants to know them. */
export class Coach {
  private readonly lastStatus = signal<About<Reply<StatusRequest>> | null>(null);
  private readonly lastHeat = signal<About<Reply<HeatRequest>> | null>(null);
  private readonly lastWrong = signal<About<WrongMarks> | null>(null);
  private readonly checked = signal<Position | null>(null);

  /** Whether the player wants this position's verdict. */
  readonly telling = computed(
    () => this.wishes.live.value || this.checked.value === this.game.marked.value,
  );

  private readonly searchable = computed(
    () =>
      !this.game.solved.value &&
      !this.game.isFreePlay.value &&
      this.game.clashes.value.length === 0,
  );

  readonly mapping = computed(() => this.wishes.heat.value && this.searchable.value);

  readonly status = computed(() =>
    this.telling.value ? this.ifCurrent(this.lastStatus.value) : null,
  );
  readonly heat = computed(() =>
    this.mapping.value ? (this.ifCurrent(this.lastHeat.value)?.answer ?? null) : null,
  );

  private readonly doubtsMarks = computed(() => {
    const verdict = this.status.value?.answer?.verdict;
    const marks = this.game.crosses.value.length + this.game.notes.value.length;
    return (verdict === "promising" || verdict === "dead_end") && marks > 0;
  });

  /** Null while that is being asked. */
  readonly wrongMarks = computed<WrongMarks | null>(() => {
    if (!this.doubtsMarks.value) return {};
    const last = this.lastWrong.value;
    return last?.position === this.game.marked.value ? last.reply : null;
  });

  readonly wrongCounts = computed(() => countWrong(this.wrongMarks.value));

  /** Wins and clashes need no search, so they show even before the solver has arrived. */
  readonly verdict = computed<Verdict | "pending">(() => {
    if (this.game.solved.value) return "solved";
    if (this.game.isFreePlay.value) return "promising";
    if (this.game.clashes.value.length > 0) return "conflict";
    const status = this.status.value;
    const unanswerable = status?.error || this.solver.state.value === "failed";
    const verdict = status?.answer?.verdict;
    const awaitsMarks = verdict === "promising" && !this.wrongMarks.value;
    return (awaitsMarks ? null : verdict) ?? (unanswerable ? "unknown" : "pending");
  });

  /** Why the position is a dead end, if it is one. */
  readonly trouble = computed(
    () => (this.verdict.value === "dead_end" && this.status.value?.answer?.reason) || null,
  );

  /** Whether the puzzle itself can be solved, once a dead end has made that worth knowing. */
  private readonly lastStart = signal<{ given: Move[]; verdict: Verdict } | null>(null);
  private readonly startVerdict = computed(() => {
    const last = this.lastStart.value;
    return last?.given === this.game.given ? last.verdict : null;
  });
  private readonly isStuck = computed(
    () => this.trouble.value !== null && this.game.moves.value.length > 0,
  );

  /** At a dead end: whether taking moves back can't help. Null until that is known. */
  readonly hopeless = computed(() => {
    if (!this.isStuck.value) return this.trouble.value !== null;
    return this.startVerdict.value && this.startVerdict.value === "dead_end";
  });

  constructor(
    private readonly game: Game,
    private readonly solver: Solver,
    readonly wishes: Wishes,
  ) {}

  check(): void {
    this.checked.value = this.game.marked.value;
  }

  /** Follows the game until the returned function is called. */
  follow(): () => void {
    const stopStatus = effect(() => {
      const position = this.game.position.value;
      if (!this.searchable.value || !this.telling.value) return;
      return this.solver.ask({ type: "status", position }, (reply) => {
        this.lastStatus.value = { position, reply };
      });
    });
    const stopHeat = effect(() => {
      const position = this.game.position.value;
      if (!this.mapping.value) return;
      return this.solver.ask({ type: "heat", position }, (reply) => {
        this.lastHeat.value = { position, reply };
      });
    });
    const stopStart = effect(() => {
      if (!this.isStuck.value || this.startVerdict.value) return;
      const position = { puzzle: this.game.puzzle, given: this.game.given, moves: [] };
      return this.solver.ask({ type: "status", position }, ({ answer }) => {
        this.lastStart.value = { given: position.given, verdict: answer?.verdict ?? "unknown" };
      });
    });
    const stopMarks = effect(() => (this.doubtsMarks.value ? this.askAboutMarks() : undefined));
    return stopAll(stopMarks, stopStart, stopStatus, stopHeat);
  }

  /** Apart from the status, so that a cross neither restarts the count nor hides a dead end. */
  private askAboutMarks(): () => void {
    const position = this.game.marked.value;
    let cancel = () => {};
    const ask = () => {
      cancel = this.solver.ask({ type: "status", position }, ({ answer }) => {
        cancel();
        this.lastWrong.value = { position, reply: answer ?? {} };
      });
    };
    const { snapshots, at } = this.game.history.peek();
    const isCrossing = snapshots[at - 1]?.moves === position.moves;
    const waits = isCrossing && this.checked.peek() !== position;
    const timer = setTimeout(ask, waits ? CROSS_PAUSE_MILLISECONDS : 0);
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }

  private ifCurrent<T>(about: About<T> | null): T | null {
    return about?.position === this.game.position.value ? about.reply : null;
  }
}
