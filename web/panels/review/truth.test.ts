import fc from "fast-check";
import { expect, test } from "vitest";
import { type Played, pageOn, wait } from "../../app/page.test-helper";
import { range } from "../../core/lists";
import { without } from "../../core/moves";
import type { Move, ReviewedBoard, Verdict } from "../../generated/messages";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { review as words } from "../../text/around";
import { headline, storyOf } from "./story";
import { asLeft, beforeMistake, isLost, timelineOf } from "./timeline";

const queensIn = (...columns: number[]): Move[] =>
  columns.map((column, row) => ({ cell: [row, column] }));
const SOLUTIONS = [queensIn(1, 3, 0, 2), queensIn(2, 0, 3, 1)];
const WRONG = queensIn(0, 1, 2, 3);

const solutionWith = (moves: Move[]) => SOLUTIONS.find((one) => without(moves, one).length === 0);

function verdictOf(moves: Move[]): Verdict {
  if (!solutionWith(moves)) return "dead_end";
  return moves.length === 4 ? "solved" : "promising";
}

/** The review as the page tells it, with the solver's part looked up in `SOLUTIONS`. */
function reviewOf({ game, log }: Played) {
  const points = timelineOf(game, log.visits());
  const reason = { code: "exhausted" as const, cells: [] };
  const boards = points.map(({ moves, removed }, at): ReviewedBoard => {
    const length = range(moves.length + 1).find((count) => !solutionWith(moves.slice(0, count)));
    const isLeftLost = length && removed.length > 0 && !solutionWith(points[at - 1].moves);
    const opening = isLeftLost ? { length, verdict: "dead_end" as const, reason } : undefined;
    return {
      verdict: verdictOf(moves),
      reason,
      tally: { solutions: "1", complete: true },
      opening,
    };
  });
  const lost = boards.map(({ verdict }) => isLost(verdict));
  const mistakes = range(lost.length).filter((at) => lost[at] && !lost[at - 1]);
  return storyOf(points, { boards, mistakes, wrong_crosses: [] });
}

/** What really happened, kept beside each step of undo's history. */
interface Step {
  /** Shared by all the steps of one game. */
  game: { mistakes: number };
  /** The review when this step won. */
  told?: unknown;
}

const ACTIONS = [
  ...[
    "right",
    "win",
    "win",
    "wrong",
    "wrong",
    "remove",
    "cross",
    "restart",
    "try again",
    "play on",
  ],
  ...["undo", "undo", "undo", "redo", "redo", "reload", "other tab"],
] as const;

async function play(actions: [(typeof ACTIONS)[number], number][]) {
  const { tab, deliver } = fakeStorage();
  const open = () => pageOn(tab()).play("#/play/queens-4");
  let [round, other] = [await open(), await open()];
  const steps: Step[] = [{ game: { mistakes: 0 } }];
  const step = () => steps[round.game.history.value.at];

  function act(change: () => void, gameOf = (): Step["game"] => step().game) {
    const { game } = round;
    const [before, wasWon] = [game.history.value, game.solved.value];
    const of = gameOf();
    wait(2);
    change();
    if (game.history.value === before) return;
    const isSequel = wasWon && !game.solved.value && of === steps[before.at].game;
    steps.splice(before.at + 1, steps.length, { game: isSequel ? { ...of } : of });
    if (game.solved.value) step().told = wasWon ? steps[before.at].told : told();
  }

  function told() {
    const story = reviewOf(round);
    return [headline(story), story.points.map(({ moves }) => moves)];
  }

  /** A restart after a win, with nothing done since, is still reviewed as that win. */
  function reviewedGame(): Step["game"] {
    const isOfWin = !round.game.solved.value && reviewOf(round).boards.at(-1)?.verdict === "solved";
    const { at } = round.game.history.value;
    const win = steps.slice(0, at).findLast(({ told }) => told);
    return isOfWin && win ? { ...win.game } : step().game;
  }

  function byHand(change: () => void) {
    const [wasFine, wasWon] = [solutionWith(round.game.moves.value), round.game.solved.value];
    const isRestart = () => wasWon && round.game.moves.value.length === 0;
    act(change);
    if (isRestart()) step().game = { mistakes: 0 };
    if (wasFine && !solutionWith(round.game.moves.value)) step().game.mistakes += 1;
  }

  for (const [action, choice] of actions) {
    const { game, log } = round;
    const moves = game.moves.value;
    const pick = <T>(all: T[]) => all.slice(choice % all.length).slice(0, 1);
    const missing = without(solutionWith(moves) ?? [], moves);
    const { points, mistakes } = reviewOf(round);
    const add = (added: Move[]) => added.map((move) => byHand(() => game.play({ add: [move] })));
    if (action === "right") add(pick(missing));
    if (action === "win") add(missing);
    if (action === "wrong") add(pick(without(WRONG, moves)));
    if (action === "remove" && moves.length > 0) byHand(() => game.play({ remove: pick(moves) }));
    if (action === "cross") act(() => game.setCrosses([[0, 3]]));
    if (action === "restart") byHand(() => game.restart());
    if (action === "try again")
      for (const one of pick(mistakes))
        act(() => log.goBackTo(beforeMistake(points, one)), reviewedGame);
    if (action === "play on") {
      const at = choice % points.length;
      const board = asLeft(points, at, points[at].moves);
      if (verdictOf(board.moves) === "promising") act(() => log.goBackTo(board), reviewedGame);
    }
    if (action === "undo" || action === "redo") {
      for (const _ of range(1 + choice)) {
        wait(2);
        game[action]();
      }
    }
    deliver();
    if (action === "other tab") [round, other] = [other, round];
    if (action === "reload") {
      round.leave();
      round = await open();
    }

    const story = reviewOf(round);
    const now = round.game.moves.value;
    if (round.game.solved.value) expect(told()).toEqual(step().told);
    if (now.length === 0) continue;
    expect(without(now, story.points[story.points.length - 1].moves)).toEqual([]);
    const verdict = verdictOf(now);
    if (verdict === "dead_end") expect(headline(story)).toMatch(/^It went wrong/);
    else if (verdict === "promising" || action === "win" || action === "right") {
      const said = verdict === "solved" ? words.won : words.underway;
      const made = step().game.mistakes;
      const isFresh = verdict === "promising" || missing.length > 0;
      if (isFresh) expect(headline(story) === said.flawless).toBe(made === 0);
    }
  }
  round.leave();
  other.leave();
}

test("a trial is no mistake, unless its wrong move is kept", async () => {
  const round = await pageOn().play("#/play/queens-4");
  const { game, playOn } = round;
  const [[first, second, ...rest]] = SOLUTIONS;
  playOn(2, [first]);
  game.beginTrial();
  game.play({ remove: [first] });
  playOn(2, WRONG.slice(0, 1));
  expect(headline(reviewOf(round))).toBe(words.underway.flawless);
  game.discardTrial();
  expect(headline(reviewOf(round))).toBe(words.underway.flawless);
  game.undo();
  game.keepTrial();
  expect(headline(reviewOf(round))).toBe(words.lostAt(2));

  const other = await pageOn().play("#/play/queens-4");
  other.game.beginTrial();
  other.playOn(3, [first, WRONG[3]]);
  wait(3);
  other.game.undo();
  other.playOn(3, [second, ...rest]);
  const story = reviewOf(other);
  expect(headline(story)).toBe(words.won.flawless);
  expect(story.points.map(({ took }) => took)).toEqual([null, 3000, 9000, 3000, 3000]);
});

test("a review is true after any mix of undo, redo, restart, Try again, a reload and a second tab", async () => {
  const action = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(5));
  const games = fc.array(action, { minLength: 12, maxLength: 24 });
  await fc.assert(fc.asyncProperty(games, play), { seed: 1, numRuns: 40 });
}, 60_000);
