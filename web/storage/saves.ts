/** Keeps each game, move by move. `docs/storage.md` describes the format. */

import { effect } from "@preact/signals";
import * as v from "valibot";
import type { Challenge } from "../catalog/challenge";
import { type Daily, isDay } from "../catalog/daily";
import { type Recipe, recipePath } from "../catalog/recipes";
import type { Game } from "../core/game";
import {
  BLANK_SNAPSHOT,
  type Delta,
  type History,
  joinHistories,
  MOST_STORED_STEPS,
  packHistory,
  type Snapshot,
  unpackHistory,
} from "../core/history";
import { cellSchema } from "../core/schema";
import type { Position } from "../generated/messages";
import { hashOf, type Start } from "./identity";
import { pack } from "./linkFormat";
import { fitsOnPage, moveSchema, puzzleFileSchema } from "./puzzleFile";
import { digest, type Format, type Store, StoredValue } from "./store";

export const GAME_PREFIX = "promising.game.v1.";
export const OWN_GAME_PREFIX = `${GAME_PREFIX}own/`;

// Twice what the largest board holds, since pieces may overlap.
const MOST_IN_A_SNAPSHOT = 8192;

export interface Save {
  version: 1;
  /** Milliseconds since 1970. */
  changed: number;
  title: string;
  /** The fragment that opens the game. */
  address: string;
  /** Whether there is something on the board, and it is not yet won. */
  underway: boolean;
  /** For a generated, daily or endless puzzle, so that it comes back at once and unchanged. */
  start?: Position;
  steps: Delta[];
  at: number;
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const change = <T>(item: v.GenericSchema<T>) => v.strictTuple([v.array(index), v.array(item)]);
const stepsSchema = v.pipe(
  v.array(v.strictTuple([change(moveSchema), change(cellSchema)])),
  v.maxLength(MOST_STORED_STEPS),
);
const saveSchema = v.strictObject({
  version: v.literal(1),
  changed: v.number(),
  title: v.string(),
  address: v.pipe(v.string(), v.startsWith("#/")),
  underway: v.boolean(),
  start: v.optional(v.custom<Position>((start) => isPlayable(start as Position))),
  steps: v.custom<Delta[]>(areSoundSteps),
  at: index,
});

const fileOf = (position: Position) => ({ title: "", about: "", position });

function isPlayable(position: Position): boolean {
  return v.is(puzzleFileSchema, fileOf(position)) && fitsOnPage(fileOf(position));
}

function hasSmallSnapshots(steps: Delta[]): boolean {
  return [0, 1].every((part) => {
    let size = 0;
    return steps.every((step) => {
      const [dropped, added] = step[part];
      size += added.length - new Set(dropped.filter((at) => at < size)).size;
      return size <= MOST_IN_A_SNAPSHOT;
    });
  });
}

export function areSoundSteps(steps: unknown): boolean {
  return v.is(stepsSchema, steps) && hasSmallSnapshots(steps);
}

export const SAVE_FORMAT: Format<Save> = {
  isSound: (value): value is Save => v.is(saveSchema, value) && value.at < value.steps.length,
  merge(...both) {
    const [earlier, later] = both.toSorted((a, b) => a.changed - b.changed);
    if (JSON.stringify(earlier.start) !== JSON.stringify(later.start)) return null;
    return {
      ...later,
      ...packHistory(joinHistories(unpackHistory(earlier), unpackHistory(later))),
    };
  },
};

export function suits(
  { steps }: Pick<Save, "steps">,
  { rules, puzzle, given }: Start & Pick<Game, "rules">,
): boolean {
  const moves = steps.flatMap(([[, added]]) => added);
  const crosses = steps.flatMap(([, [, added]]) => added);
  return (
    v.is(puzzleFileSchema, fileOf({ puzzle, given, moves })) &&
    crosses.every((cell) => rules.crossable && cell.length === 2)
  );
}

const fingerprint = (position: Position) => digest(JSON.stringify(pack(fileOf(position))));

const recipeName = (recipe: Recipe) => `generated/${recipePath(recipe)}`;

const dailyName = ({ name, day }: Daily) => `daily/${day}/${name}`;

const endlessName = (start: Start) => `endless/${hashOf(start)}`;

function nameOf({ id, puzzle, given, source, endless }: Challenge): string {
  if (endless) return endlessName({ puzzle, given });
  if (source === "link") return `link/${digest(id.replace(/\/$/, ""))}`;
  if (source === "picture") return `picture/${hashOf({ puzzle, given })}`;
  // Editing one's own puzzle makes it another game.
  return source === "own" ? `${id}/${hashOf({ puzzle, given })}` : `play/${id}`;
}

export class Saves {
  constructor(private readonly store: Store) {}

  /** The puzzle that this recipe gave when it was played. */
  madeFrom(recipe: Recipe): Position | undefined {
    return this.stored(GAME_PREFIX + recipeName(recipe)).read()?.start;
  }

  ofDaily(daily: Daily): Save | null {
    return this.stored(GAME_PREFIX + dailyName(daily)).read();
  }

  /** The days on which some daily has a saved game, in order. */
  dailyDays(): string[] {
    const days = this.store.keys(`${GAME_PREFIX}daily/`).map((key) => key.split("/")[1]);
    return [...new Set(days)].filter(isDay).sort();
  }

  hasEndless(start: Start): boolean {
    return this.store.get(GAME_PREFIX + endlessName(start)) !== null;
  }

  /** What was last played on any form of an own puzzle, which carries over to its next form. */
  lastOwnSnapshot(id: string): Snapshot | undefined {
    const saves = this.store
      .keys(`${OWN_GAME_PREFIX}${id}/`)
      .flatMap((key) => this.stored(key).read() ?? []);
    const [last] = saves.sort((a, b) => b.changed - a.changed);
    return last && (last.underway ? unpackHistory(last).snapshots[last.at] : BLANK_SNAPSHOT);
  }

  /** Brings the game back to where it was. */
  resume(challenge: Challenge, game: Game, label: Pick<Save, "title" | "address">): Autosave {
    const key = GAME_PREFIX + (this.madeNameOf(challenge) ?? nameOf(challenge));
    const isSound = (value: unknown): value is Save =>
      SAVE_FORMAT.isSound(value) && suits(value, { ...game, given: game.printed });
    const isMade = challenge.recipe ?? challenge.daily ?? challenge.endless;
    const start = isMade && { puzzle: game.puzzle, given: game.printed, moves: [] };
    return new Autosave(game, this.store, key, new StoredValue(this.store, key, isSound), {
      ...label,
      start,
    });
  }

  /** A link from another release may hold another puzzle for a seed that has a game here. */
  private madeNameOf({ recipe, daily, puzzle, given }: Challenge): string | undefined {
    const name = daily ? dailyName(daily) : recipe && recipeName(recipe);
    if (!name) return undefined;
    const start = this.stored(GAME_PREFIX + name).read()?.start;
    const print = fingerprint({ puzzle, given, moves: [] });
    return !start || fingerprint(start) === print ? name : `${name}/${print}`;
  }

  private stored(key: string): StoredValue<Save> {
    return new StoredValue(this.store, key, SAVE_FORMAT.isSound);
  }
}

/** Keeps one game and its save in step, in both directions. */
class Autosave {
  /** The stored text and the history as they were when the two last agreed. */
  private agreed: { json: string | null; history: History };

  constructor(
    private readonly game: Game,
    private readonly store: Store,
    readonly key: string,
    private readonly stored: StoredValue<Save>,
    private readonly label: Pick<Save, "title" | "address" | "start">,
  ) {
    this.agreed = { json: null, history: game.history.peek() };
    this.catchUp();
  }

  /** Saves each change until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      if (this.game.history.value !== this.agreed.history) this.save();
    });
  }

  /** Takes over what another tab has played. */
  catchUp(): void {
    const history = this.news();
    if (!history) return;
    this.agreed = { json: this.store.get(this.key), history };
    this.game.show(history);
  }

  private news(): History | null {
    const save = this.store.get(this.key) !== this.agreed.json && this.stored.read();
    return save ? unpackHistory(save) : null;
  }

  private save(): void {
    const { game } = this;
    // A tab that slept through the other's moves must not wipe them out.
    const missed = this.news();
    const history = missed ? joinHistories(missed, game.history.peek()) : game.history.peek();
    const isBegun = game.canRestart.peek() || game.locked.peek().length > 0;
    const underway = isBegun && !game.solved.peek();
    const save: Save = {
      version: 1,
      changed: Date.now(),
      ...this.label,
      underway,
      ...packHistory(history),
    };
    this.agreed = { json: JSON.stringify(save), history };
    this.store.set(this.key, this.agreed.json as string);
    if (missed) game.show(history);
  }
}
