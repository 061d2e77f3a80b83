import { expect, test } from "vitest";
import { findPuzzle } from "../../catalog/catalog";
import type { Review, ReviewedBoard, Verdict } from "../../generated/messages";
import { turnedInPlace } from "../../play/turned";
import type { Visit } from "../../storage/visits";
import { presentGame } from "./presentGame";
import { headline, movesAt, standing, storyOf, titleOf, wordsAt } from "./story";
import {
  asLeft,
  beforeMistake,
  pointsOf,
  requestFor,
  withoutSlips,
  withTurnsJoined,
  worstOf,
} from "./timeline";

const { puzzle } = findPuzzle("queens-8");

/** "ab:3" has queens in rows 0 and 1, and took three seconds. */
const visits = (game: string): Visit[] =>
  game.split(" ").map((visit) => {
    const [rows, seconds] = visit.split(":");
    const moves = [...rows.replace("-", "")].map((row) => ({ cell: [row.charCodeAt(0) - 97, 0] }));
    return { moves, crosses: [], took: seconds ? 1000 * Number(seconds) : null };
  });

const VERDICTS: Record<string, Verdict> = { "0": "dead_end", "?": "unknown", "!": "solved" };

/** Each is a count, which may end in "+", or one of `VERDICTS`. */
function answer(counts: string, mistakes: number[] = []): Review {
  const boards = counts.split(" ").map(
    (count): ReviewedBoard => ({
      verdict: VERDICTS[count] ?? "promising",
      reason: { code: "exhausted", cells: [[3, 0]], subject: { kind: "row", name: "3" } },
      tally: { solutions: count.replace(/\D/, "") || "0", complete: !/[+?]/.test(count) },
    }),
  );
  return { boards, mistakes, wrong_crosses: [] };
}

const told = (game: string, counts: string, mistakes?: number[]) =>
  storyOf(pointsOf(visits(game)), answer(counts, mistakes));

const plain = (words: string | null) => words?.replaceAll("\u00a0", " ") ?? null;
const said = (story: ReturnType<typeof told>, at: number) =>
  plain(wordsAt(story, at, puzzle).said.join(" "));

test("each move and each take-back is a point, and moves that came together get one each", () => {
  const points = pointsOf(visits("- ab:4 a:2 c:3 -:1"));
  expect(points.map(titleOf)).toEqual([
    ...["The start", "Move 1", "Move 2", "Took back a move", "Move 3", "Took back a move"],
  ]);
  expect(points.map(({ took }) => took)).toEqual([null, 4000, 0, 2000, 3000, 1000]);
  const request = requestFor({ puzzle, given: [], moves: [] }, points);
  expect(request.boards).toEqual([[], [0], [0, 1], [0], [2], []]);
  expect(request.position.moves).toHaveLength(3);
});

test.each([
  ["a queen on the way to a blank square", "- a:2 ab:3 a:0.25 ac:4", "- a:2 ac:7.25"],
  ["a queen that is moved on twice", "- a:2 b:0.5 c:0.5", "- c:3"],
  ["no move that stood for a second", "- a:2 -:1", "- a:2 -:1"],
  ["no move that is only followed quickly", "- a:2 ab:0.25", "- a:2 ab:0.25"],
  ["no quick run of undos", "- a:2 ab:2 a:2 -:0.25", "- a:2 ab:2 a:2 -:0.25"],
  ["no win that is taken back", "- a:2 -:0", "- a:2 -:0"],
  ["nothing whose time is not known", "- a -", "- a -"],
])("the slips are %s", (_, game, kept) => {
  expect(withoutSlips(visits(game))).toEqual(visits(kept));
});

/** "<" marks an undo, ">" a redo and "^" a step from the review. Two queens win. */
const logged = (log: string): Visit[] =>
  log.split(" ").map((visit) => ({
    ...visits(visit.replace(/[<>^]/, ""))[0],
    by: ({ "<": "undo", ">": "redo", "^": "review" } as const)[visit[0]],
  }));

test.each([
  ["- a - b", "- a - b"],
  ["- a ab - b", "- b"],
  ["- a ab -", "- a ab"],
  ["- a ab - <ab", "- a ab"],
  ["- a ab - c <- <ab", "- a ab"],
  ["- a ab - c - b <- <c <- <ab >- >c", "- c - b <- <c <- >- >c"],
  ["- a ab ^- c", "- a ab ^- c"],
  ["- a ab ^a <ab", "- a ab"],
  ["- a ab - ^a", "- a ab ^a"],
  ["- a ab <a <- >a >ab", "- a ab"],
  ["- ab <- a", "- ab <- a"],
])("the present game of %s is %s", (all, present) => {
  expect(presentGame(logged(all), ({ moves }) => moves.length === 2, false)).toEqual(
    logged(present),
  );
});

test.each([
  ["-", "92", [], "A cross is wrong."],
  ["- a:2", "92 4", [], "Your moves are fine now, but a cross is wrong."],
  ["- a:2", "92 0", [1], "It went wrong at move 1. A cross is wrong too."],
])("a wrong cross is in the headline of %s with the counts %s", (game, counts, mistakes, words) => {
  const review = { ...answer(counts, mistakes), wrong_crosses: [[0, 1]] };
  expect(plain(headline(storyOf(pointsOf(visits(game)), review)))).toBe(words);
});

test("no move is praised before the crosses have been checked", () => {
  const review = { ...answer("92 4"), wrong_crosses: undefined };
  expect(headline(storyOf(pointsOf(visits("- a:2")), review))).toBeNull();
});

test("going back to a point keeps the crosses that were made there", () => {
  const game = visits("- a ab -");
  game[1].crosses = [[5, 5]];
  game[2].crosses = [...game[1].crosses, [6, 6]];
  const { points, mistakes } = storyOf(pointsOf(game), answer("9 4 0 9", [2]));
  const left = { moves: game[1].moves, crosses: game[2].crosses };
  expect(beforeMistake(points, mistakes[0])).toEqual(left);
  expect(asLeft(points, 1, left.moves)).toEqual(left);
  expect(asLeft(points, 2, game[2].moves).crosses).toEqual(left.crosses);
});

test.each([
  ["-", "92", [], "Make a move, then look back here."],
  ["- a:2", "92 4", [], "No wrong move so far."],
  ["- a:2", "92 !", [], "Solved without a wrong move!"],
  ["- a", "92 !", [], "You solved it!"],
  ["a ab:2", "4 1", [], "You can still win."],
  ["- a:2 ab:2 abc:2", "92 4 0 0", [2], "It went wrong at move 2."],
  ["- a:2 -:2 b:2", "92 0 92 !", [1], "Solved, after one mistake."],
  ["- a:2", "0 0", [], "Not your fault: this one can’t be solved."],
  ["a ab:2", "0 0", [], "It went wrong before these moves."],
  ["- a:2 ab:2", "92 ? 0", [], null],
  ["- a:2 -:2", "92 ? 92", [], null],
])("the headline of %s with the counts %s", (game, counts, mistakes, words) => {
  expect(plain(headline(told(game, counts, mistakes)))).toBe(words);
});

test("a mistake tells how long the game went on, until it was mended", () => {
  const story = told("- a:2 -:5 b:2 bc:30 bcd:40 -:3", "9 0 9 0 0 0 9", [1, 3]);
  expect(said(story, 1)).toMatch(/ You went back after 5 s\.$/);
  expect(said(story, 3)).toMatch(/ You played on for 2 moves \(1:13 min\)\.$/);
  expect(said(story, 5)).toMatch(/^Still stuck\..* You took longest here\.$/);
  expect(said(story, 6)).toBe("Back on track! 9 solutions left.");
  expect(worstOf(story.mistakes)?.at).toBe(3);
});

test("a game with no times claims none", () => {
  const story = told("- a ab", "9 0 0", [1]);
  expect(said(story, 1)).toMatch(/ You played on for 1 move\.$/);
  expect(story.slowest).toBeUndefined();
});

test("a count that is not proved is never told as certain", () => {
  const story = told("- a:1 ab:1", "5+ ? 0");
  expect(story.boards.map(standing)).toEqual(["at least 5 solutions", "Can’t tell", "Dead end"]);
  expect(said(story, 0)).toBe("At least 5 solutions left.");
  expect(said(story, 1)).toBe("We can’t tell how this one stood.");
  expect(said(story, 2)).not.toContain("Still");
});

test("a move is told with the technique that it needs", () => {
  const story = told("- a:1 ab:1", "1 1 1");
  story.boards[1].technique = "confined";
  story.boards[2].technique = "known_solution";
  expect(said(story, 1)).toBe("The trick for this move: “Locked in”.");
  expect(said(story, 2)).toBe("No simple rule leads to this move.");
});

test("a move that has been reviewed is no slip", () => {
  const game = visits("- a:2 -:0.25");
  expect(withoutSlips(game)).toHaveLength(1);
  game[1].reviewed = true;
  expect(withoutSlips(game)).toEqual(game);
});

/** "a0b1:3" has tile 1 unturned on the first cell and tile 2 turned once on the second. */
const tileVisits = (game: string): Visit[] =>
  game.split(" ").map((visit) => ({
    moves: [...visit.matchAll(/([ab])(\d)/g)].map(([, name, turn]) => {
      const at = "ab".indexOf(name);
      return { cell: [0, at], tile: at + 1, turn: Number(turn) };
    }),
    crosses: [],
    took: 1000 * Number(visit.split(":")[1] ?? 0),
  }));

test.each([
  ["- a0:2 a1:5 a2:5", "- a2:12"],
  ["- a0:2 -:3 a1:4", "- a1:9"],
  ["- a0:2 a0b0:2 a0b1:2", "- a0:2 a0b1:4"],
  ["- a0:2 a0b0:2 b0a1:2 b0a2:2", "- a0:2 a0b0:2 b0a2:4"],
  ["- a0:2 a0b0:2 b0a1:2 b0a2:2 b0a3:2 b0a0:2", "- a0:2 a0b0:2"],
  ["- a0:2 b1:2", "- a0:2 b1:2"],
  ["- a0:2 -:2 a0:2", "- a0:2 -:2 a0:2"],
])("turning a tile where it was placed is one move: %s", (game, joined) => {
  const isTurned = turnedInPlace(findPuzzle("heads-and-tails").puzzle);
  expect(withTurnsJoined(tileVisits(game), isTurned)).toEqual(tileVisits(joined));
});

test("once the blamed move is gone, the move that keeps the game lost is blamed", () => {
  const points = pointsOf(visits("- a:2 ab:2 abc:2 abcd:2 bcd:2 bcde:2"));
  const review = answer("9 0 0 0 0 0 0", [1]);
  expect(headline(storyOf(points, review))).toBeNull();
  review.boards[5].opening = { length: 2, verdict: "dead_end", reason: review.boards[5].reason };
  const story = storyOf(points, review);
  const [first, second] = story.mistakes;
  expect(plain(headline(story))).toBe("It went wrong at move 3.");
  expect(first).toMatchObject({ at: 1, until: 4, ending: "replaced" });
  expect(second).toMatchObject({ at: 3, ending: "open", before: visits("b")[0].moves });
  expect(worstOf(story.mistakes)).toBe(second);
  expect(movesAt(points[3], second)).toEqual(visits("bc")[0].moves);
  expect(said(story, 3)).toMatch(/^This move still blocks the win\./);
});

test("taking back a later move leaves the blame where it was", () => {
  const review = answer("9 0 0 0", [1]);
  review.boards[3].opening = { length: 1, verdict: "dead_end", reason: review.boards[3].reason };
  const { mistakes } = storyOf(pointsOf(visits("- a:2 ab:2 a:2")), review);
  expect(mistakes).toMatchObject([{ at: 1, until: 3, ending: "open", isLate: false }]);
});

test("in free play, a board on which more would fit is not yet won", () => {
  const story = storyOf(pointsOf(visits("- a ab")), answer("! ! !"), ({ number }) => number === 2);
  expect(story.boards.map(({ verdict }) => verdict)).toEqual(["promising", "promising", "solved"]);
});

test.each([
  [[], "a note is"],
  [[[0, 1]], "a cross and a note are"],
])("a wrong note is in the headline, beside the crosses %j", (wrong_crosses, words) => {
  const review = { ...answer("92 4"), wrong_crosses, wrong_notes: [[[3, 3]]] };
  const said = plain(headline(storyOf(pointsOf(visits("- a:2")), review)));
  expect(said).toBe(`Your moves are fine now, but ${words} wrong.`);
});
