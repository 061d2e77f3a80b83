/** Gets a booklet's puzzles: from the bank and then the solver, or from the player's own. */
import { type Choice, LEVELS, SEEDS } from "../../catalog/recipes";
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
const MOST_MISSES = 5;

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
    const abort = () => {
      stop();
      reject(signal.reason);
    };
    signal.addEventListener("abort", abort);
    const stop = solver.ask(request, (reply) => {
      if (!reply.done) return;
      signal.removeEventListener("abort", abort);
      resolve(reply);
    });
  });
}

async function generate(errand: Errand, choice: Choice) {
  const seed = Math.floor(Math.random() * SEEDS);
  return (await lastReply(errand, { type: "generate", ...choice, seed })).answer?.position;
}

const solve = (errand: Errand, position: Position) =>
  lastReply(errand, { type: "solutions", position, start: 0, limit: 1 });

/** Tells whether a start leads to an answer that no start before it had. */
function answerCheck(errand: Errand) {
  const answers = new Set<string>();
  return async (position: Position) => {
    const { answer } = await solve(errand, position);
    const hash = hashOf({ ...position, given: answer?.solutions.at(0) ?? position.given });
    const isNew = !answers.has(hash);
    answers.add(hash);
    return isNew;
  };
}

/** Different puzzles of one level. Those that are not fresh come only when no other can be had. */
async function* supply(
  kind: Kind,
  level: Level,
  isFresh: (position: Position) => Promise<boolean>,
  errand: Errand,
) {
  const banked = shuffled(await kind.banked(level));
  const known = new Set<string>();
  const stale: Position[] = [];
  for (let misses = 0; misses < MOST_MISSES; ) {
    const ready = banked.pop();
    const position = ready ?? (await generate(errand, kind.choice(level)));
    if (!position) break;
    const isKnown = known.has(hashOf(position));
    known.add(hashOf(position));
    if (!isKnown && (await isFresh(position))) {
      misses = 0;
      yield { position, level };
    } else {
      misses += Number(!ready);
      if (!isKnown) stale.push(position);
    }
  }
  for (const position of stale) yield { position, level };
}

const cellsToFill = ({ puzzle, given }: Position) =>
  familyOf(puzzle).rules.cells(puzzle).length - given.flatMap(cellsOf).length;

/** The levels take turns, so one that runs dry leaves its share to the rest. */
export async function gatherNew(
  { kind, levels, count }: { kind: Kind; levels: Level[]; count: number },
  earlier: ReadonlySet<string>,
  errand: Errand,
): Promise<Batch> {
  // A toy's starts may share their answer, and then one would give the other away.
  const hasNewAnswer = answerCheck(errand);
  const isFresh = async (position: Position) =>
    !earlier.has(hashOf(position)) && (!kind.isToy || hasNewAnswer(position));
  const turns = levels.map((level) => supply(kind, level, isFresh, errand));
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
  const { answer, error } = await solve(errand, position);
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
