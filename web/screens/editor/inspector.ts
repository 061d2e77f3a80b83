import { computed, effect, signal } from "@preact/signals";
import { without } from "../../core/moves";
import { stopAll } from "../../core/stopAll";
import type { Edits } from "../../desk/edits";
import type {
  GivensRequest,
  Move,
  Position,
  Reason,
  SolutionsRequest,
  StatusRequest,
  Tally,
} from "../../generated/messages";
import type { Solver } from "../../solver/client";
import type { Reply } from "../../solver/protocol";
import { isFinished, pruned } from "../../storage/drafts";
import { isOver } from "../../storage/fitting";
import { fitsOnPage } from "../../storage/puzzleFile";
import { editor } from "../../text/editor";

export type Finding =
  | { state: "unfinished" | "oversized" | "pending" }
  /** `turned` counts it again for each turn and mirror image of the whole board. */
  | { state: "one"; turned?: string }
  | { state: "refused"; cause: string }
  | { state: "none" | "unknown"; reason: Reason }
  /** With `some`, one solution is known, and whether there is another is not. */
  | { state: "some" | "many"; tally: Tally; counting: boolean };

/** Replies count only while the draft is still the position that was asked about. */
interface Replies {
  position: Position;
  status?: Reply<StatusRequest>;
  pair?: Reply<SolutionsRequest>;
  challenge?: Reply<GivensRequest>;
}

// Spares the solver a new model for every cell of a stroke.
const PAUSE_MILLISECONDS = 150;

const SHOWN: Partial<Record<Finding["state"], number>> = { one: 1, some: 1, many: 2 };

function findingOf(reply?: Reply<StatusRequest>): Finding {
  if (reply?.error) return { state: "refused", cause: reply.error };
  if (!reply?.answer) return { state: "pending" };
  const { verdict, reason, tally } = reply.answer;
  if (verdict === "solved") return { state: "one" };
  if (verdict !== "promising") return { state: verdict === "unknown" ? verdict : "none", reason };
  if (!tally) return { state: "pending" };
  const counting = !tally.complete && !reply.done;
  const { solutions, distinct = solutions, complete } = tally;
  if (Number(distinct) > 1) return { state: "many", tally, counting };
  if (!complete) return { state: "some", tally, counting };
  return solutions === "1" ? { state: "one" } : { state: "one", turned: solutions };
}

/** Keeps the solver's findings about a draft up to date. */
export class Inspector {
  private readonly latest = signal<Replies | null>(null);
  private stopChallenge = () => {};

  private readonly position = computed<Position>(() => ({
    puzzle: pruned(this.edits.puzzle.value),
    given: this.edits.given.value,
    moves: [],
  }));

  private readonly replies = computed(() =>
    this.latest.value?.position === this.position.value ? this.latest.value : null,
  );

  /** What keeps the draft from the solver, and from play. */
  private readonly obstacle = computed<Finding | null>(() => {
    const position = this.position.value;
    if (!isFinished(position.puzzle)) return { state: "unfinished" };
    return fitsOnPage({ title: "", about: "", position }) ? null : { state: "oversized" };
  });

  readonly finding = computed(() => this.obstacle.value ?? findingOf(this.replies.value?.status));
  readonly isPlayable = computed(() => !this.obstacle.value && !this.replies.value?.status?.error);
  /** The images of one answer are rivals too: a given tells them apart. */
  readonly mayHaveRivals = computed(() => {
    const finding = this.finding.value;
    return finding.state === "one" ? !!finding.turned : ["many", "some"].includes(finding.state);
  });
  /** How many solutions there are to show. */
  private readonly shown = computed(() => SHOWN[this.finding.value.state] ?? 0);
  /** It follows the count, if that is one. */
  readonly grade = computed(() => this.replies.value?.status?.answer?.grade);
  readonly challenge = computed(() => this.replies.value?.challenge ?? null);
  private readonly pair = computed(() => this.replies.value?.pair?.answer?.solutions ?? []);

  /** Two solutions that differ by more than a turn, each with the moves that the other lacks; or none. */
  readonly rivals = computed((): { moves: Move[]; differing: Move[] }[] => {
    const pair = this.pair.value;
    if (pair.length < 2 || this.shown.value < 2) return [];
    return pair.map((whole, index) => ({
      moves: without(whole, this.position.value.given),
      differing: without(whole, pair[1 - index]),
    }));
  });

  /** The moves of the first solution, once it is known. */
  readonly answer = computed(() => {
    const whole = this.pair.value.at(0);
    return whole && without(whole, this.position.value.given);
  });

  readonly differing = computed(() => this.rivals.value.map(({ differing }) => differing));

  readonly trouble = computed(() => {
    const finding = this.finding.value;
    return finding.state === "none" ? finding.reason.cells : [];
  });

  constructor(
    private readonly edits: Edits,
    private readonly solver: Pick<Solver, "ask">,
  ) {}

  /** Follows the draft until the returned function is called. */
  follow(): () => void {
    const stopStatus = effect(() => {
      const position = this.position.value;
      if (this.obstacle.value) return;
      let stop = () => {};
      const pause = setTimeout(() => {
        stop = this.solver.ask({ type: "status", position, graded: true }, (status) =>
          this.note({ position, status }),
        );
      }, PAUSE_MILLISECONDS);
      return () => {
        clearTimeout(pause);
        stop();
        this.stopChallenge();
      };
    });
    const stopPair = effect(() => {
      const limit = this.shown.value;
      if (limit === 0) return;
      const position = this.position.value;
      const page = { start: 0, limit, distinct: true, nearest: true };
      return this.solver.ask({ type: "solutions", position, ...page }, (pair) =>
        this.note({ position, pair }),
      );
    });
    return stopAll(stopStatus, stopPair);
  }

  /** Adds givens until one solution is left, unless the draft changes first. */
  makeChallenge(): void {
    const position = this.position.value;
    this.stopChallenge();
    this.note({ position, challenge: { done: false } });
    this.stopChallenge = this.solver.ask({ type: "givens", position }, (challenge) => {
      this.note({ position, challenge });
      const given = challenge.answer?.position?.given;
      if (!given) return;
      if (isOver({ ...position, given }))
        this.note({ position, challenge: { done: true, error: editor.findings.wouldSolve } });
      else this.edits.change((draft) => ({ ...draft, given }));
    });
  }

  private note(news: Replies): void {
    this.latest.value = { ...this.replies.peek(), ...news };
  }
}
