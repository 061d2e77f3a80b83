/** Gets a booklet's puzzles: from the bank and then the solver, or from the player's own. */
import { LEVELS, SEEDS } from "../../catalog/recipes";
import { shuffled } from "../../core/lists";
import { cellsOf } from "../../core/moves";
import { unplayed } from "../../core/position";
import { familyOf } from "../../families";
import type { Level, Position } from "../../generated/messages";
import { titleOfFile } from "../../parts/titles";
import type { Solver } from "../../solver/client";
import type { Reply, Request } from "../../solver/protocol";
import { finished } from "../../storage/drafts";
import { hashOf } from "../../storage/identity";
import type { OwnPuzzle } from "../../storage/ownPuzzles";
import { fitsOnPage } from "../../storage/puzzleFile";
import type { Kind } from "./kinds";

// A small toy has only so many starts of a level.
const MOST_REPEATS = 5;

export interface Gathered {
  position: Position;
  title: string;
  /** An own puzzle has none yet. */
  level?: Level;
}

export interface LeftOut {
  id: string;
  title: string;
  cause: "unfinished" | "unsolvable" | "refused";
}

export interface Batch {
  puzzles: Gathered[];
  leftOut: LeftOut[];
}

export interface Errand {
  solver: Pick<Solver, "ask">;
  /** Once it is aborted, the work stops and its promise rejects. */
  signal: AbortSignal;
  onProgress(done: number): void;
}

function lastReply<R extends Request>({ solver, signal }: Errand, request: R): Promise<Reply<R>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = solver.ask(request, (reply) => reply.done && resolve(reply));
    signal.addEventListener("abort", () => {
      stop();
      reject(signal.reason);
    });
  });
}

/** Different puzzles of one level. Those of `earlier` booklets come only when no other can be had. */
async function* supply(kind: Kind, level: Level, earlier: ReadonlySet<string>, errand: Errand) {
  const banked = new Map(shuffled(await kind.banked(level)).map((each) => [hashOf(each), each]));
  for (const [hash, position] of banked) if (!earlier.has(hash)) yield { position, level };
  const known = new Set([...earlier, ...banked.keys()]);
  for (let repeats = 0; repeats < MOST_REPEATS; ) {
    const seed = Math.floor(Math.random() * SEEDS);
    const { answer } = await lastReply(errand, { type: "generate", ...kind.choice(level), seed });
    const position = answer?.position;
    if (!position) break;
    if (known.has(hashOf(position))) repeats += 1;
    else {
      repeats = 0;
      known.add(hashOf(position));
      yield { position, level };
    }
  }
  for (const [hash, position] of banked) if (earlier.has(hash)) yield { position, level };
}

const cellsToFill = ({ puzzle, given }: Position) =>
  familyOf(puzzle).rules.cells(puzzle).length - given.flatMap(cellsOf).length;

/** The levels take turns, so one that runs dry leaves its share to the rest. */
export async function gatherNew(
  { kind, levels, count }: { kind: Kind; levels: Level[]; count: number },
  earlier: ReadonlySet<string>,
  errand: Errand,
): Promise<Batch> {
  const turns = levels.map((level) => supply(kind, level, earlier, errand));
  const puzzles: Required<Gathered>[] = [];
  for (let turn = turns.shift(); turn && puzzles.length < count; turn = turns.shift()) {
    const { value } = await turn.next();
    errand.signal.throwIfAborted();
    if (!value) continue;
    turns.push(turn);
    errand.onProgress(puzzles.push({ ...value, title: "" }));
  }
  puzzles.sort(
    (a, b) =>
      LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
      cellsToFill(a.position) - cellsToFill(b.position),
  );
  return { puzzles, leftOut: [] };
}

async function examine({ file }: OwnPuzzle, errand: Errand): Promise<Position | LeftOut["cause"]> {
  const whole = finished(file);
  if (!whole) return "unfinished";
  if (!fitsOnPage(whole)) return "refused";
  const position = unplayed(whole.position);
  const { answer, error } = await lastReply(errand, {
    type: "solutions",
    position,
    start: 0,
    limit: 1,
  });
  if (error) return "refused";
  return answer?.last && answer.solutions.length === 0 ? "unsolvable" : position;
}

export async function gatherOwn(picked: OwnPuzzle[], errand: Errand): Promise<Batch> {
  const batch: Batch = { puzzles: [], leftOut: [] };
  for (const [at, own] of picked.entries()) {
    const found = await examine(own, errand);
    if (typeof found !== "string")
      batch.puzzles.push({ position: found, title: own.file.title.trim() });
    else batch.leftOut.push({ id: own.id, title: titleOfFile(own.file), cause: found });
    errand.onProgress(at + 1);
  }
  return batch;
}
