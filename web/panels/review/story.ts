/** What a review says, of the whole game and of each point. */
import { describeMove } from "../../families";
import type { Puzzle, Reason, Review, ReviewedBoard, Tally } from "../../generated/messages";
import { describeReason, labelled } from "../../parts/cellNames";
import { countWrong, type MarkCounts } from "../../solver/wrongMarks";
import type { Words } from "../../teach/sentences";
import { techniques, text } from "../../text";
import { review as words } from "../../text/around";
import { isLost, isWhole, type Mistake, mistakesOf, type Point, slowestOf } from "./timeline";

/** All that is known of a game so far. */
export interface Story {
  points: Point[];
  /** Empty until the solver answers. */
  boards: ReviewedBoard[];
  mistakes: Mistake[];
  slowest?: number;
  /** How many of the crosses and notes on the board are wrong. Undefined until that is known. */
  wrongMarks?: MarkCounts | null;
}

/** To the solver, a board in free play is solved. To the player it is only promising. */
export const storyOf = (points: Point[], answer?: Review, wins = (_: Point) => true): Story => ({
  points,
  boards: (answer?.boards ?? []).map((board, at) =>
    board.verdict === "solved" && !wins(points[at]) ? { ...board, verdict: "promising" } : board,
  ),
  mistakes: answer ? mistakesOf(points, answer) : [],
  slowest: slowestOf(points),
  wrongMarks: answer?.wrong_crosses && countWrong(answer),
});

/** As in the verdict, a solution that is only turned is not another. */
export const countOf = ({ distinct, solutions }: Tally): string => distinct ?? solutions;

export const duration = (milliseconds: number): string =>
  words.duration(Math.max(1, Math.round(milliseconds / 1000)));

/** Null while something that it rests on is missing. */
export function headline(story: Story, isCopied = false): string | null {
  const { points, boards, wrongMarks } = story;
  const ofMoves = headlineOfMoves(story, isCopied);
  if (!wrongMarks) return ofMoves;
  if (points.length === 1) return `${text.hints.wrongCrosses(...wrongMarks)}.`;
  if (!isLost(boards.at(-1)?.verdict)) return words.miscrossed(...wrongMarks);
  return (
    ofMoves && text.spoken.sentences([ofMoves, `${text.hints.wrongCrossesToo(...wrongMarks)}.`])
  );
}

function headlineOfMoves(story: Story, isCopied: boolean): string | null {
  const { points, boards, mistakes, wrongMarks } = story;
  if (points.length === 1) return words.noMoves;
  const open = mistakes.find(({ ending }) => ending === "open");
  if (open) return words.lostAt(points[open.at].number);
  if (boards.length === 0 || boards.some(({ verdict }) => verdict === "unknown")) return null;
  const { verdict } = boards[boards.length - 1];
  if (isLost(verdict)) {
    const isHopeless = points.some(({ moves }, at) => !moves.length && isLost(boards[at].verdict));
    if (isHopeless) return isCopied ? words.miscopied : words.hopeless;
    return boards.every((board) => isLost(board.verdict)) ? words.lostEarlier : null;
  }
  if (verdict === "promising" && wrongMarks === undefined) return null;
  const said = verdict === "solved" ? words.won : words.underway;
  // A mistake that undo, redo or a review brings back is not another.
  const made = mistakes.filter(({ at }) => !points[at].by);
  if (mistakes.length > 0) return said.after(Math.max(1, made.length));
  return isWhole(points) ? said.flawless : said.plain;
}

export function titleOf({ added, removed, number, moves }: Point): string {
  if (added) return words.move(number);
  if (removed.length > 0) return words.tookBack(removed.length);
  return moves.length > 0 ? words.earlier : words.start;
}

/** A few words for how the game stood. */
export function standing(board?: ReviewedBoard): string | null {
  if (!board) return null;
  if (board.verdict !== "promising") return text.verdicts[board.verdict];
  return text.verdicts[board.tally.complete ? "left" : "atLeast"](countOf(board.tally));
}

export function techniqueOf(board?: ReviewedBoard): string | null {
  return board?.technique ? techniques.names[board.technique] : null;
}

/** A search's proof is about no one place, and "Why?" may well argue from another. */
export function reasonOf(board?: Pick<ReviewedBoard, "verdict" | "reason">): Reason | null {
  if (!board || !isLost(board.verdict)) return null;
  return board.reason.code === "exhausted" ? { code: "exhausted", cells: [] } : board.reason;
}

function aftermath({ ending, moves, time }: Mistake): string | false {
  const spent = time ? duration(time) : null;
  if (moves > 0) return words.playedOn(moves, spent);
  return (ending === "mended" || ending === "replaced") && words.turnedBack(spent);
}

/** A mistake is shown with only the moves that its reason rests on. */
export const movesAt = ({ moves, added }: Point, mistake?: Mistake): Point["moves"] =>
  mistake && added ? [...mistake.before, added] : moves;

function verdictOn(mistake: Mistake, point: Point): string {
  if (!mistake.isLate) return words.wrongMove;
  return movesAt(point, mistake).length < point.moves.length ? words.wrongAnyway : words.wrongToo;
}

export function wordsAt(story: Story, at: number, puzzle: Puzzle): Words {
  const [point, board] = [story.points[at], story.boards.at(at)];
  const mistake = story.mistakes.find((one) => one.at === at);
  const isMended = story.mistakes.some((one) => one.ending === "mended" && one.until + 1 === at);
  const cause = reasonOf(mistake ?? board);
  const reason = cause && describeReason(puzzle, cause, (one) => labelled(puzzle, one));
  const technique = techniqueOf(board);
  const said = [
    mistake
      ? verdictOn(mistake, point)
      : reason && at > 0 && isLost(story.boards[at - 1].verdict) && words.stillLost,
    reason,
    mistake && aftermath(mistake),
    isMended && words.mended,
    board?.verdict === "solved" && text.verdicts.solved,
    board?.verdict === "unknown" && words.unknown,
    board?.verdict === "promising" &&
      !technique &&
      words.left(countOf(board.tally), board.tally.complete),
    technique && (board?.technique === "known_solution" ? words.noRule : words.needed(technique)),
    at === story.slowest && !mistake && words.slowestHere,
  ];
  const describe = (moves: Point["moves"]) => moves.map((move) => describeMove(puzzle, move));
  const shown = [
    point.removed.length > 0 && text.spoken.removed(describe(point.removed)),
    point.added && text.spoken.placed(describe([point.added])),
  ];
  const spoken = (all: unknown[]) => all.filter((one) => typeof one === "string");
  return { said: spoken(said), shown: spoken(shown) };
}
