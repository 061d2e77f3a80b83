/** Keeps each game, move by move. `docs/storage.md` describes the format. */

import { effect, untracked } from "@preact/signals";
import * as v from "valibot";
import { digest } from "../core/digest";
import type { Game } from "../core/game";
import {
  type Change,
  type Delta,
  type History,
  joinHistories,
  MOST_STORED_STEPS,
  packHistory,
  unpackHistory,
} from "../core/history";
import { unplayed } from "../core/position";
import { between, cellSchema, distinctCells } from "../core/schema";
import { stopAll } from "../core/stopAll";
import type { Position } from "../generated/messages";
import { takeBack } from "./aside";
import type { Start } from "./identity";
import { count, type Kind } from "./kind";
import { pack } from "./linkFormat";
import { fitsOnPage, moveSchema, puzzleFileSchema } from "./puzzleFile";
import type { Slot, Store } from "./store";

// Twice what the largest board holds, since pieces may overlap.
const MOST_IN_A_SNAPSHOT = 8192;

/** Version 2 adds notes and trials. Both are read, and the later is written. */
export const VERSION = 2;
export const versionSchema = between(1, VERSION);

export interface Save {
  version: number;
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

const change = <T>(item: v.GenericSchema<T>) => v.strictTuple([v.array(count), v.array(item)]);
const notesChange = v.optional(change(v.pipe(distinctCells, v.minLength(1))));
const stepSchema = <T extends v.ObjectEntries>(extras: T) =>
  v.strictTuple([change(moveSchema), change(cellSchema), v.optional(v.strictObject(extras))]);
const stepsSchema = v.pipe(
  v.array(stepSchema({ notes: notesChange, trial: v.nullish(stepSchema({ notes: notesChange })) })),
  v.maxLength(MOST_STORED_STEPS),
);
const saveSchema = v.strictObject({
  version: versionSchema,
  changed: v.number(),
  title: v.string(),
  address: v.pipe(v.string(), v.startsWith("#/")),
  underway: v.boolean(),
  start: v.optional(v.custom<Position>((start) => isPlayable(start as Position))),
  steps: v.custom<Delta[]>(areSoundSteps),
  at: count,
});

const fileOf = (position: Position) => ({ title: "", about: "", position });

function isPlayable(position: Position): boolean {
  return v.is(puzzleFileSchema, fileOf(position)) && fitsOnPage(fileOf(position));
}

const changesOf = ([moves, crosses, extras]: Delta): Change<unknown>[] => [
  moves,
  crosses,
  extras?.notes ?? [[], []],
];

function hasSmallSnapshots(steps: Delta[]): boolean {
  const after = (sizes: number[], step: Delta) =>
    changesOf(step).map(([dropped, added], part) => {
      const size = sizes[part];
      return size + added.length - new Set(dropped.filter((at) => at < size)).size;
    });
  let sizes = [0, 0, 0];
  return steps.every((step) => {
    sizes = after(sizes, step);
    const trial = step[2]?.trial;
    return Math.max(...sizes, ...(trial ? after(sizes, trial) : [])) <= MOST_IN_A_SNAPSHOT;
  });
}

export function areSoundSteps(steps: unknown): boolean {
  return v.is(stepsSchema, steps) && hasSmallSnapshots(steps);
}

export const GAME: Kind<Save> = {
  key: "promising.game.v1.",
  schema: v.pipe(
    saveSchema,
    v.check(({ at, steps }) => at < steps.length),
  ),
  isWork: true,
  isArchived: true,
  merge(here, brought) {
    const [earlier, later] = [here, brought].sort((a, b) => a.changed - b.changed);
    if (JSON.stringify(earlier.start) !== JSON.stringify(later.start)) return null;
    return {
      ...later,
      version: Math.max(earlier.version, later.version),
      ...packHistory(joinHistories(unpackHistory(earlier), unpackHistory(later))),
    };
  },
};

export function suits(
  { steps }: Pick<Save, "steps">,
  { rules, puzzle, given }: Start & Pick<Game, "rules">,
): boolean {
  const deltas = steps.flatMap((step) => (step[2]?.trial ? [step, step[2].trial] : [step]));
  const moves = deltas.flatMap(([[, added]]) => added);
  const crosses = deltas.flatMap(([, [, crossed]]) => crossed);
  const notes = deltas.flatMap(([, , extras]) => extras?.notes?.[1] ?? []);
  return (
    v.is(puzzleFileSchema, fileOf({ puzzle, given, moves })) &&
    crosses.every((cell) => rules.crossable && cell.length === 2) &&
    notes.every((note) => rules.isNote?.(puzzle, note))
  );
}

/** A kind whose values must also be of this game. */
export const suiting = <T extends Pick<Save, "steps">>(kind: Kind<T>, game: Game): Kind<T> => ({
  ...kind,
  schema: v.pipe(
    kind.schema,
    v.check((value) => suits(value, { ...game, given: game.printed })),
  ),
});

/** Where a game is saved, and what Go on with says of it. */
export interface Label extends Pick<Save, "title" | "address"> {
  saveName: string;
  /** The save holds the puzzle too, where the address alone can't be trusted to give it. */
  isPuzzleSaved?: boolean;
}

const fingerprint = (start: Position) => digest(JSON.stringify(pack(fileOf(unplayed(start)))));

/** A game can be read only once it has been recalled. */
export class Saves {
  constructor(private readonly store: Store) {}

  /** The game of this name and those below it, with their logs and times. */
  recall(name: string): Promise<void> {
    return this.store.recall(name);
  }

  /** Of all the games whose names start so, recalled or not. */
  async allNames(start = ""): Promise<Set<string>> {
    return new Set(await this.store.allNames(GAME, start));
  }

  /** Deletes the games below this name, with their logs. The returned function undoes that. */
  async remove(name: string): Promise<() => Promise<void>> {
    const { store } = this;
    await this.recall(name);
    const keys = store.keys().filter((key) => key.split(".")[3]?.startsWith(`${name}/`));
    const entries = keys.map((key): [string, string] => [key, store.get(key) as string]);
    for (const key of keys) store.remove(key);
    return async () => {
      await store.bringIn(entries);
      await this.recall(name);
    };
  }

  of(name: string): Save | null {
    return this.store.slot(GAME, name).read();
  }

  names(start = ""): string[] {
    return this.store.names(GAME, start);
  }

  /** This name, unless it holds another puzzle: a seed may give another in another release. */
  nameFor(name: string, start: Position): string {
    const print = fingerprint(start);
    const isFit = (each: string) => fingerprint(this.of(each)?.start ?? start) === print;
    return isFit(name) ? name : (this.names(`${name}/`).find(isFit) ?? `${name}/${print}`);
  }

  /** Brings the game back to where it was. */
  resume(game: Game, { saveName, title, address, isPuzzleSaved }: Label): Autosave {
    const start = isPuzzleSaved
      ? { puzzle: game.puzzle, given: game.printed, moves: [] }
      : undefined;
    const kind = suiting(GAME, game);
    takeBack(this.store, kind, saveName);
    return new Autosave(game, this.store.slot(kind, saveName), { title, address, start });
  }
}

/** Keeps one game and its save in step, in both directions. */
class Autosave {
  /** The stored text and the history as they were when the two last agreed. */
  private agreed: { json: string | null; history: History };

  constructor(
    private readonly game: Game,
    private readonly stored: Slot<Save>,
    private readonly label: Pick<Save, "title" | "address" | "start">,
  ) {
    this.agreed = { json: null, history: game.history.peek() };
    this.catchUp();
  }

  /** Runs until the returned function is called. */
  follow(): () => void {
    return stopAll(
      effect(() => {
        if (this.game.history.value !== this.agreed.history) untracked(() => this.save());
      }),
      this.stored.follow(() => this.catchUp()),
    );
  }

  /** Takes over what another tab has played. */
  private catchUp(): void {
    const history = this.news();
    if (!history) return;
    this.agreed = { json: this.stored.json, history };
    this.game.show(history);
  }

  private news(): History | null {
    const save = this.stored.json !== this.agreed.json && this.stored.read();
    return save ? unpackHistory(save) : null;
  }

  private save(): void {
    const { game } = this;
    // A tab that slept through the other's moves must not wipe them out.
    const missed = this.news();
    const history = missed ? joinHistories(missed, game.history.peek()) : game.history.peek();
    const underway = game.isBegun.peek() && !game.solved.peek();
    const save: Save = {
      version: VERSION,
      changed: Date.now(),
      ...this.label,
      underway,
      ...packHistory(history),
    };
    this.agreed = { json: JSON.stringify(save), history };
    this.stored.write(save);
    if (missed) game.show(history);
  }
}
