import { computed, effect, signal } from "@preact/signals";
import type { Game } from "../game/game";
import { offenders } from "../game/rules";
import type { Hint, HintRequest, Position, StatusRequest, Verdict } from "../generated/messages";
import type { Reply, Solver } from "./client";

/** A reply counts only while the game is still in the position that was asked about. */
interface About<T> {
  position: Position;
  reply: T;
}

/** Keeps a game's verdict up to date, and fetches and plays its hints. */
export class Coach {
  private readonly lastStatus = signal<About<Reply<StatusRequest>> | null>(null);
  private readonly lastHint = signal<About<Reply<HintRequest>> | null>(null);
  private cancelHint = () => {};

  readonly status = computed(() => this.ifCurrent(this.lastStatus.value));
  readonly hint = computed(() => this.ifCurrent(this.lastHint.value));

  /** Wins and clashes need no search, so they show even before the solver has arrived. */
  readonly verdict = computed<Verdict | "pending">(() => {
    if (this.game.solved.value) return "solved";
    if (this.game.clashes.value.length > 0) return "conflict";
    const status = this.status.value;
    return status?.answer?.verdict ?? (status?.error ? "unknown" : "pending");
  });

  /** The cells that show why the player's moves led to a dead end. */
  readonly trouble = computed(() => {
    const stuck = this.verdict.value === "dead_end" && this.game.moves.value.length > 0;
    return (stuck && this.status.value?.answer?.reason.cells) || [];
  });

  constructor(
    private readonly game: Game,
    private readonly solver: Solver,
  ) {}

  /** Follows the game until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      const position = this.game.position.value;
      if (this.game.solved.value || this.game.clashes.value.length > 0) return;
      const cancelStatus = this.solver.ask({ type: "status", position }, (reply) => {
        this.lastStatus.value = { position, reply };
      });
      return () => {
        cancelStatus();
        this.cancelHint();
      };
    });
  }

  /** The first press shows a hint, and the second plays it. */
  pressHint(): void {
    const hint = this.hint.value;
    const { move, take_back = [] } = hint?.answer ?? {};
    if (move) this.game.play({ add: [move] });
    else if (take_back.length > 0) this.game.play({ remove: take_back });
    else if (!hint || hint.done) this.askForHint();
  }

  private askForHint(): void {
    const position = this.game.position.value;
    const show = (reply: Reply<HintRequest>) => {
      this.lastHint.value = { position, reply };
    };
    this.game.refusal.value = null;
    const answer = this.clashHint(position);
    show({ done: answer !== undefined, answer });
    if (!answer) this.cancelHint = this.solver.ask({ type: "hint", position }, show);
  }

  private clashHint({ puzzle, given, moves }: Position): Hint | undefined {
    const reason = this.game.clashes.value.at(0);
    return reason && { verdict: "conflict", reason, take_back: offenders(puzzle, given, moves) };
  }

  private ifCurrent<T>(about: About<T> | null): T | null {
    return about?.position === this.game.position.value ? about.reply : null;
  }
}
