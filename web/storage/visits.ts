/** The positions that a game really went through, with times. Undo's history drops some of them. */
import * as v from "valibot";
import type { Game } from "../core/game";
import {
  type Delta,
  joinHistories,
  packHistory,
  type Snapshot,
  unpackHistory,
} from "../core/history";
import { takeBack } from "./aside";
import { count, type Kind } from "./kind";
import { areSoundSteps, GAME, suiting, VERSION, versionSchema } from "./saves";
import type { Slot, Store } from "./store";

export const MOST_VISITS = 400;
export const MOST_CHARACTERS = 24_000;

const WAYS_BACK = ["undo", "redo", "review"] as const;
type WayBack = (typeof WAYS_BACK)[number];

export interface Visit extends Snapshot {
  /** The milliseconds in view that it took to get here; null if they are not known. */
  took: number | null;
  /** The player has looked at it in a review. */
  reviewed?: boolean;
  /** What brought it back, if it is an earlier position. */
  by?: WayBack;
}

interface Log {
  version: number;
  /** Milliseconds since 1970. */
  changed: number;
  steps: Delta[];
  took: Visit["took"][];
  /** The milliseconds in view since the last visit. */
  since: number;
  /** The indices of such visits, if there are any. */
  reviewed?: number[];
  /** By index. Version 1 lacks it. */
  by?: Record<string, WayBack>;
}

const logSchema = v.strictObject({
  version: versionSchema,
  changed: v.number(),
  steps: v.custom<Delta[]>(areSoundSteps),
  took: v.pipe(v.array(v.nullable(count)), v.minLength(1), v.maxLength(MOST_VISITS)),
  since: count,
  reviewed: v.optional(v.array(count)),
  by: v.optional(v.record(v.string(), v.picklist(WAYS_BACK))),
});

const whole = <S>(snapshots: S[]) => ({ snapshots, at: snapshots.length - 1 });

const hasSameMoves = (a: Snapshot, b: Snapshot) =>
  a.moves === b.moves || JSON.stringify(a.moves) === JSON.stringify(b.moves);

/** For a log that does not say: a board that comes back whole, straight after a restart. */
function undoesRestart(snapshots: Snapshot[], at: number): boolean {
  const isJump = snapshots[at - 1]?.moves.length === 0 && snapshots[at].moves.length > 1;
  return isJump && snapshots.slice(0, at).some((one) => hasSameMoves(one, snapshots[at]));
}

function unpack({ steps, took, reviewed, by }: Log): Visit[] {
  const { snapshots } = unpackHistory({ steps, at: 0 });
  return snapshots.map((one, at) => ({
    ...one,
    took: took[at],
    reviewed: reviewed?.includes(at) || undefined,
    by: !by && undoesRestart(snapshots, at) ? "undo" : by?.[at],
  }));
}

/** As many of the latest as there is room for. */
function pack(visits: Visit[], changed: number, since: number, most = MOST_VISITS): Log {
  const kept = visits.slice(-most);
  // What is left of a log must not look like a whole game.
  while (kept.length < visits.length && kept.length > 1 && kept[0].moves.length === 0) kept.shift();
  const { steps } = packHistory(whole(kept));
  const log: Log = { version: VERSION, changed, steps, took: kept.map(({ took }) => took), since };
  log.by = Object.fromEntries(kept.flatMap(({ by }, at) => (by ? [[at, by]] : [])));
  const reviewed = kept.flatMap((visit, at) => (visit.reviewed ? [at] : []));
  if (reviewed.length > 0) log.reviewed = reviewed;
  const fits = kept.length === 1 || JSON.stringify(log).length <= MOST_CHARACTERS;
  return fits ? log : pack(kept, changed, since, Math.floor(kept.length * 0.8));
}

/** A log that was rebuilt from the undo history has no times, but its visits are not new ones. */
function joinVisits(earlier: Visit[], later: Visit[]): Visit[] {
  const [first, second] = [[...earlier], [...later]];
  for (const [at, one] of earlier.entries()) {
    const other = later.at(at);
    if (!other || !hasSameMoves(one, other)) break;
    if (one.took === null) first[at] = other;
    else if (other.took === null) second[at] = one;
  }
  return joinHistories(whole(first), whole(second)).snapshots as Visit[];
}

export const VISITS: Kind<Log> = {
  key: "promising.visits.v1.",
  schema: v.pipe(
    logSchema,
    v.check(({ took, steps }) => took.length === steps.length),
  ),
  isArchived: true,
  merge(here, brought) {
    if (here.changed === brought.changed) return here;
    const [earlier, later] = here.changed < brought.changed ? [here, brought] : [brought, here];
    return pack(joinVisits(unpack(earlier), unpack(later)), later.changed, later.since);
  },
};

/** Adds positions that were reached unseen, such as those of a game that has no log. */
function withUntimed(visits: Visit[], snapshots: Snapshot[]): Visit[] {
  const all = [...visits];
  for (const snapshot of snapshots) {
    const last = all.at(-1);
    if (!last || !hasSameMoves(last, snapshot) || !last.trial !== !snapshot.trial)
      all.push({ ...snapshot, took: null });
  }
  return all;
}

export class VisitLog {
  private readonly stored: Slot<Log>;
  private known = { json: null as string | null, visits: [] as Visit[], since: 0 };
  /** True while the game takes a step that the review asked for. */
  fromReview = false;

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly game: Game,
    /** The game's milliseconds since it was last called. */
    private readonly lap: () => number,
  ) {
    const kind = suiting(VISITS, game);
    takeBack(store, kind, name);
    this.stored = store.slot(kind, name);
  }

  /** Oldest first. The last is the game's position. */
  visits(): Visit[] {
    const { snapshots, at } = this.game.history.peek();
    const { visits } = this.read();
    if (visits.length > 0) return withUntimed(visits, [snapshots[at]]);
    const undone = snapshots.slice(at, -1).map((one) => ({ ...one, by: "undo" }));
    return withUntimed([], [...snapshots, ...undone.reverse()]);
  }

  /** Logs each move until the returned function is called. */
  follow(): () => void {
    this.read();
    this.game.beforeMove = (next) => this.add(next);
    // Another tab that writes has counted that time.
    const stop = this.stored.follow(() => this.stored.json !== this.known.json && this.lap());
    return () => {
      stop();
      this.game.beforeMove = null;
    };
  }

  /** Stores the time since the last move, for when the clock stops. */
  saveTime(): void {
    const spent = this.lap();
    const isUnderway = this.store.slot(GAME, this.name).json !== null && !this.game.solved.peek();
    if (spent > 0 && isUnderway) this.write(this.visits(), this.known.since + spent);
  }

  noteReview(): void {
    const visits = this.visits();
    const last = { ...visits[visits.length - 1], reviewed: true };
    if (last.moves.length > 0) this.write([...visits.slice(0, -1), last], this.known.since);
  }

  /** Plays on from a position of the review. Even from a blank one, it is still the same game. */
  goBackTo(snapshot: Snapshot): void {
    this.fromReview = true;
    this.game.startFrom(snapshot);
    this.fromReview = false;
  }

  private wayTo(next: Snapshot): WayBack | undefined {
    const { snapshots, at } = this.game.history.peek();
    if (next === snapshots[at - 1]) return "undo";
    if (next === snapshots[at + 1]) return "redo";
    return this.fromReview ? "review" : undefined;
  }

  private add(next: Snapshot): void {
    const visits = this.visits();
    const spent = this.known.since + this.lap();
    // Admiring a win is not thinking.
    const took = this.game.solved.peek() ? 0 : spent;
    this.write([...visits, { ...next, took, by: this.wayTo(next) }], 0);
  }

  private read() {
    if (this.stored.json === this.known.json) return this.known;
    const log = this.stored.read();
    this.known = { json: this.stored.json, visits: log ? unpack(log) : [], since: log?.since ?? 0 };
    return this.known;
  }

  private write(visits: Visit[], since: number): void {
    const log = pack(visits, Date.now(), since);
    const json = JSON.stringify(log);
    this.known = { json, visits: visits.slice(-log.took.length), since };
    this.stored.write(log);
  }
}
