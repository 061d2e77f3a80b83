/** A game as a row of points, one for each move or take-back, and what stands out among them. */
import type { Snapshot } from "../../core/history";
import { moveKey, without } from "../../core/moves";
import type { Move, Position, Review, ReviewRequest, Verdict } from "../../generated/messages";
import type { Visit } from "../../storage/visits";

export interface Point extends Visit {
  added: Move | null;
  removed: Move[];
  /** How many moves have been made by now, including those that were taken back. */
  number: number;
}

/** A move that lost the game, and how the player went on from it. */
export interface WrongTurn {
  at: number;
  /** The last of the lost points that follow. */
  until: number;
  ending: "mended" | "open" | "unknown";
  /** The moves that were made, and the time that passed, while the game was lost. */
  moves: number;
  time: number | null;
}

const MOST_POINTS = 500;
// In milliseconds.
const LEAST_SLOW = 2000;
const LEAST_MEANT = 1000;

export const isLost = (verdict?: Verdict) => verdict === "dead_end" || verdict === "conflict";
export const isWinnable = (verdict?: Verdict) => verdict === "promising" || verdict === "solved";

/** A restart after a win begins another game, unless it is all that happened or is undone. */
export function lastGame(visits: Visit[], isWon: (snapshot: Snapshot) => boolean): Visit[] {
  const restart = visits.findLastIndex(
    ({ moves }, at) => at > 0 && moves.length === 0 && isWon(visits[at - 1]),
  );
  if (restart < 0) return visits;
  const isIdle = visits.slice(restart + 1).every(isWon);
  return isIdle ? lastGame(visits.slice(0, restart), isWon) : visits.slice(restart);
}

/**
 * Leaves out each move that was gone again at once: rubbing out a cross passes through a queen,
 * and turning a tile through its other sides. Its time goes to what came next.
 */
export function withoutSlips([first, ...later]: Visit[]): Visit[] {
  const kept = [first];
  let carried = 0;
  for (const [at, visit] of later.entries()) {
    const [last, next] = [kept[kept.length - 1], later.at(at + 1)];
    const added = without(visit.moves, last.moves);
    const isSame = added.length === 0 && visit.moves.length === last.moves.length;
    const isBrief = next?.took && next.took < LEAST_MEANT;
    const isSlip = isBrief && added.length === 1 && without(added, next.moves).length === 1;
    const took = visit.took === null ? null : visit.took + carried;
    carried = isSame || isSlip ? (took ?? 0) : 0;
    if (!isSame && !isSlip) kept.push({ ...visit, took });
  }
  return kept;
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
        took: at === 0 ? visit.took : visit.took && 0,
        added: move,
        removed: at === 0 ? removed : [],
        number: last.number + at + 1,
      });
    }
  }
  return points.slice(-MOST_POINTS);
}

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

export function wrongTurns(points: Point[], { boards, mistakes }: Review): WrongTurn[] {
  return mistakes.map((at) => {
    let until = at;
    while (isLost(boards[until + 1]?.verdict)) until += 1;
    const next = boards.at(until + 1);
    const ending = !next ? "open" : isWinnable(next.verdict) ? "mended" : "unknown";
    const times = points.slice(at + 1, until + 2).map(({ took }) => took);
    const isTimed = times.length > 0 && times.every((took) => took !== null);
    const time = isTimed ? times.reduce((sum, took) => sum + took, 0) : null;
    return { at, until, ending, moves: points[until].number - points[at].number, time };
  });
}

/** The one that still stands, or else the one that cost the most. */
export function worstOf(turns: WrongTurn[]): WrongTurn | undefined {
  const costliest = turns.toSorted((a, b) => b.moves - a.moves || (b.time ?? 0) - (a.time ?? 0));
  return turns.find(({ ending }) => ending === "open") ?? costliest[0];
}

export function slowestOf(points: Point[]): number | undefined {
  const times = points.map(({ took }) => took ?? 0);
  const most = Math.max(...times);
  return most >= LEAST_SLOW && points.length > 2 ? times.indexOf(most) : undefined;
}

/** Whether the log saw every move, so that it may say that none was wrong. */
export const isWhole = ([first, ...later]: Point[]): boolean =>
  first.moves.length === 0 && later.every(({ took }) => took !== null);
