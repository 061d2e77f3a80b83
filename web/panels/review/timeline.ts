/** A game as a row of points, one for each move or take-back, and what stands out among them. */
import { hasCell } from "../../core/cells";
import type { Game } from "../../core/game";
import { hasMarks, type Snapshot } from "../../core/history";
import { cellsOf, moveKey, without } from "../../core/moves";
import { isWon } from "../../core/rules";
import type {
  Move,
  Position,
  Reason,
  Review,
  ReviewRequest,
  Verdict,
} from "../../generated/messages";
import { turnedInPlace } from "../../play/turned";
import type { Visit } from "../../storage/visits";
import { presentGame } from "./presentGame";
import { withoutTrials } from "./trials";

export interface Point extends Visit {
  added: Move | null;
  removed: Move[];
  /** How many moves have been made by now, including those that were taken back. */
  number: number;
}

/** A move that lost the game or kept it lost, and how the player went on from it. */
export interface Mistake {
  at: number;
  /** The moves that can still win, and why they can't with this one. */
  before: Move[];
  verdict: Verdict;
  reason: Reason;
  /** The game was lost already, by a move that was later taken back. */
  isLate: boolean;
  /** The last point that it is to blame for. */
  until: number;
  ending: "mended" | "replaced" | "open" | "unknown";
  /** The moves that were made, and the time that passed, until then. */
  moves: number;
  time: number | null;
}

const MOST_POINTS = 500;
// In milliseconds.
const LEAST_SLOW = 2000;
const LEAST_MEANT = 1000;

export const isLost = (verdict?: Verdict) => verdict === "dead_end" || verdict === "conflict";
export const isWinnable = (verdict?: Verdict) => verdict === "promising" || verdict === "solved";

const holds = (all: Move[], some: Move[]) => without(some, all).length === 0;

function timeOf(visits: Visit[]): number | null {
  const times = visits.map(({ took }) => took);
  const isTimed = times.length > 0 && times.every((took) => took !== null);
  return isTimed ? times.reduce((sum, took) => sum + took, 0) : null;
}

/** The game that was played from a locked start, without the start's own moves. */
export function sinceLock(visits: Visit[], locked: Move[]): Visit[] {
  if (locked.length === 0) return visits;
  const played = visits
    .filter(({ moves }) => holds(moves, locked))
    .map((visit) => ({ ...visit, moves: without(visit.moves, locked) }));
  return played.slice(
    Math.max(
      0,
      played.findIndex(({ moves }) => moves.length === 0),
    ),
  );
}

/**
 * Leaves out each move that was gone again at once: rubbing out a cross passes through a queen.
 * Its time goes to what came next.
 */
export function withoutSlips([first, ...later]: Visit[]): Visit[] {
  const kept = [first];
  let carried = 0;
  for (const [at, visit] of later.entries()) {
    const [last, next] = [kept[kept.length - 1], later.at(at + 1)];
    const added = without(visit.moves, last.moves);
    const isSame = added.length === 0 && visit.moves.length === last.moves.length;
    const isBrief = !visit.reviewed && next?.took && next.took < LEAST_MEANT;
    const isSlip = isBrief && added.length === 1 && without(added, next.moves).length === 1;
    const took = visit.took === null ? null : visit.took + carried;
    carried = isSame || isSlip ? (took ?? 0) : 0;
    if (!isSame && !isSlip) kept.push({ ...visit, took });
  }
  return kept;
}

/**
 * Placing a piece and turning it there is one move, however long it takes. The piece may have
 * been picked up for the turn.
 */
export function withTurnsJoined(visits: Visit[], isTurned: (a: Move, b: Move) => boolean): Visit[] {
  const kept: Visit[] = [];
  /** Whether `visit` only turns the piece that was placed so many visits back. */
  function turnsBack(count: number, { moves }: Visit): boolean {
    if (kept.length <= count) return false;
    const [before, placed, ...between] = kept.slice(-count - 1);
    const [gone, added] = [without(placed.moves, moves), without(moves, placed.moves)];
    const rest = without(placed.moves, gone);
    return (
      gone.length === 1 &&
      added.length === 1 &&
      !placed.reviewed &&
      without(placed.moves, before.moves).length === 1 &&
      without(gone, before.moves).length === 1 &&
      between.every((held) => held.moves.length === rest.length && holds(held.moves, rest)) &&
      isTurned(gone[0], added[0])
    );
  }
  for (const visit of visits) {
    const count = [1, 2].find((count) => turnsBack(count, visit)) ?? 0;
    kept.push({ ...visit, took: timeOf([...kept.splice(kept.length - count), visit]) });
  }
  // A piece that has come full circle was never moved.
  return kept.filter(
    ({ moves }, at) =>
      at === 0 || moves.length !== kept[at - 1].moves.length || !holds(kept[at - 1].moves, moves),
  );
}

/** Moves that came all at once, as from a link, get a point each, so that one can be blamed. */
export function pointsOf([first, ...later]: Visit[]): Point[] {
  const points: Point[] = [{ ...first, took: null, added: null, removed: [], number: 0 }];
  for (const visit of later) {
    const last = points[points.length - 1];
    const [added, removed] = [without(visit.moves, last.moves), without(last.moves, visit.moves)];
    if (added.length === 0 && removed.length > 0)
      points.push({ ...visit, added: null, removed, number: last.number });
    for (const [at, move] of added.entries()) {
      points.push({
        moves: without(visit.moves, added.slice(at + 1)),
        crosses: visit.crosses,
        notes: visit.notes,
        took: at === 0 ? visit.took : visit.took && 0,
        by: visit.by,
        added: move,
        removed: at === 0 ? removed : [],
        number: last.number + at + 1,
      });
    }
  }
  return points.slice(-MOST_POINTS);
}

export const winsIn =
  ({ rules, puzzle, given }: Game) =>
  ({ moves }: Snapshot) =>
    isWon(rules, puzzle, [...given, ...moves]);

/** The points of the game that is on the board, from the log of all that were played there. */
export function timelineOf(game: Game, log: Visit[]): Point[] {
  const isMarked = hasMarks({ ...game.inked.peek(), moves: [] });
  const played = sinceLock(withoutTrials(log), game.locked.peek());
  const visits = presentGame(played, winsIn(game), isMarked);
  return pointsOf(withTurnsJoined(withoutSlips(visits), turnedInPlace(game.puzzle)));
}

function boardOf(moves: Move[], { crosses, notes }: Snapshot): Snapshot {
  const covered = moves.flatMap(cellsOf);
  return { moves, crosses: crosses.filter((cell) => !hasCell(covered, cell)), notes };
}

/** A point has the crosses that it began with. Those made there show on the next, unless it wiped them. */
export function asLeft(points: Point[], at: number, moves: Move[]): Snapshot {
  const [point, next = point] = points.slice(at, at + 2);
  return boardOf(moves, next.added || next.crosses.length > point.crosses.length ? next : point);
}

/** The board just before a mistake, with all the crosses that had been made by then. */
export const beforeMistake = (points: Point[], { at, isLate, before }: Mistake): Snapshot =>
  boardOf(isLate ? before : points[at - 1].moves, points[at]);

/** Each move travels once, however many points hold it. */
export function requestFor(position: Position, points: Point[]): ReviewRequest {
  const moves: Move[] = [];
  const [byKey, byIdentity] = [new Map<string, number>(), new Map<Move, number>()];
  function indexOf(move: Move): number {
    if (!byIdentity.has(move)) {
      const key = moveKey(move);
      if (!byKey.has(key)) byKey.set(key, moves.push(move) - 1);
      byIdentity.set(move, byKey.get(key) as number);
    }
    return byIdentity.get(move) as number;
  }
  const boards = points.map((point) => point.moves.map(indexOf));
  return { type: "review", position: { ...position, moves }, boards };
}

type Blame = Pick<Mistake, "at" | "before" | "verdict" | "reason" | "isLate">;

/** For each point that is lost, the move to blame if it is known. */
function blamesOf(points: Point[], { boards, mistakes }: Review): (Blame | undefined)[] {
  const known = new Map<number, Blame>();
  let blame: Blame | undefined;
  function blameAt(at: number): Blame | undefined {
    const { moves, added, removed } = points[at];
    const { verdict, reason, opening } = boards[at];
    if (!isLost(verdict)) return undefined;
    if (added && mistakes.includes(at))
      return { at, before: without(moves, [added]), verdict, reason, isLate: false };
    if (!opening) return removed.length === 0 ? blame : undefined;
    const { length, ...why } = opening;
    const key = moveKey(moves[length - 1]);
    const made = points.findLastIndex(
      (one, index) => index <= at && one.added && moveKey(one.added) === key,
    );
    if (made < 0) return undefined;
    return (
      known.get(made) ?? { at: made, before: moves.slice(0, length - 1), ...why, isLate: true }
    );
  }
  return boards.map((_, at) => {
    blame = blameAt(at);
    if (blame) known.set(blame.at, blame);
    return blame;
  });
}

export function mistakesOf(points: Point[], review: Review): Mistake[] {
  const blames = blamesOf(points, review);
  const distinct = [...new Set(blames)].filter((blame) => blame !== undefined);
  function endingAt(at: number): Mistake["ending"] {
    if (at === blames.length) return "open";
    if (isWinnable(review.boards[at].verdict)) return "mended";
    return blames[at] ? "replaced" : "unknown";
  }
  return distinct
    .sort((a, b) => a.at - b.at)
    .map((blame) => {
      const until = blames.lastIndexOf(blame);
      return {
        ...blame,
        until,
        ending: endingAt(until + 1),
        moves: points[until].number - points[blame.at].number,
        time: timeOf(points.slice(blame.at + 1, until + 2)),
      };
    });
}

/** The one that still stands, or else the one that cost the most. */
export function worstOf(mistakes: Mistake[]): Mistake | undefined {
  const costliest = mistakes.toSorted((a, b) => b.moves - a.moves || (b.time ?? 0) - (a.time ?? 0));
  return mistakes.find(({ ending }) => ending === "open") ?? costliest[0];
}

export function slowestOf(points: Point[]): number | undefined {
  const times = points.map(({ took }) => took ?? 0);
  const most = Math.max(...times);
  return most >= LEAST_SLOW && points.length > 2 ? times.indexOf(most) : undefined;
}

/** Whether the log saw every move, so that it may say that none was wrong. */
export const isWhole = ([first, ...later]: Point[]): boolean =>
  first.moves.length === 0 && first.number === 0 && later.every(({ took }) => took !== null);
