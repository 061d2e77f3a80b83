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
import { areSoundSteps, GAME, suiting } from "./saves";
import type { Slot, Store } from "./store";

export const MOST_VISITS = 400;
export const MOST_CHARACTERS = 24_000;

export interface Visit extends Snapshot {
  /** The milliseconds in view that it took to get here; null if they are not known. */
  took: number | null;
  /** The player has looked at it in a review. */
  reviewed?: boolean;
}

interface Log {
  version: 1;
  /** Milliseconds since 1970. */
  changed: number;
  steps: Delta[];
  took: Visit["took"][];
  /** The milliseconds in view since the last visit. */
  since: number;
  /** The indices of such visits, if there are any. */
  reviewed?: number[];
}

const logSchema = v.strictObject({
  version: v.literal(1),
  changed: v.number(),
  steps: v.custom<Delta[]>(areSoundSteps),
  took: v.pipe(v.array(v.nullable(count)), v.minLength(1), v.maxLength(MOST_VISITS)),
  since: count,
  reviewed: v.optional(v.array(count)),
});

const whole = <S>(snapshots: S[]) => ({ snapshots, at: snapshots.length - 1 });

const unpack = ({ steps, took, reviewed }: Log): Visit[] =>
  unpackHistory({ steps, at: 0 }).snapshots.map((one, at) => ({
    ...one,
    took: took[at],
    reviewed: reviewed?.includes(at) || undefined,
  }));

/** As many of the latest as there is room for. */
function pack(visits: Visit[], changed: number, since: number, most = MOST_VISITS): Log {
  const kept = visits.slice(-most);
  const { steps } = packHistory(whole(kept));
  const log: Log = { version: 1, changed, steps, took: kept.map(({ took }) => took), since };
  const reviewed = kept.flatMap((visit, at) => (visit.reviewed ? [at] : []));
  if (reviewed.length > 0) log.reviewed = reviewed;
  const fits = kept.length === 1 || JSON.stringify(log).length <= MOST_CHARACTERS;
  return fits ? log : pack(kept, changed, since, Math.floor(kept.length * 0.8));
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
    const { snapshots } = joinHistories(whole(unpack(earlier)), whole(unpack(later)));
    return pack(snapshots as Visit[], later.changed, later.since);
  },
};

/** Adds positions that were reached unseen, such as those of a game that has no log. */
function withUntimed(visits: Visit[], snapshots: Snapshot[]): Visit[] {
  const all = [...visits];
  for (const snapshot of snapshots) {
    const last = all.at(-1)?.moves;
    const isSame =
      last === snapshot.moves || JSON.stringify(last) === JSON.stringify(snapshot.moves);
    if (!isSame) all.push({ ...snapshot, took: null });
  }
  return all;
}

export class VisitLog {
  private readonly stored: Slot<Log>;
  private known = { json: null as string | null, visits: [] as Visit[], since: 0 };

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
    const unlogged = visits.length > 0 ? [] : snapshots;
    return withUntimed(visits, [...unlogged, snapshots[at]]);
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

  private add(next: Snapshot): void {
    const visits = this.visits();
    const took = this.known.since + this.lap();
    // Admiring a win is not thinking.
    this.write([...visits, { ...next, took: this.game.solved.peek() ? 0 : took }], 0);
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
