import { describe, expect, test } from "vitest";
import { SERIES } from "../../catalog/bank";
import { Game } from "../../core/game";
import { moveKey } from "../../core/moves";
import { familyOf, positionOf } from "../../families";
import type { GuidedBoard, Rule } from "../../generated/messages";
import { chapters as deChapters } from "../../text/de/chapters";
import { path as dePath } from "../../text/de/path";
import { chapters as enChapters } from "../../text/en/chapters";
import { path as enPath } from "../../text/en/path";
import { chapters as koChapters } from "../../text/ko/chapters";
import { path as koPath } from "../../text/ko/path";
import { chaptersOf, findStop, idOf, keyOf, nextStop, type Stop, stopsOf } from "./outline";
import { standing } from "./script";

const TAUGHT: Record<string, Rule[]> = {
  only: ["only"],
  "only-place": ["only"],
  locked: ["confined"],
  ways: ["starves", "every_way", "no_way", "blocks"],
  "locked-two": ["confined"],
  "two-lines": ["blocks"],
  "locked-many": ["confined"],
  squeeze: ["squeeze", "spill"],
  "what-if": ["chain"],
  "others-fail": ["others_fail"],
  "look-ahead": ["others_fail"],
};

async function open(stop: Stop) {
  const pack = await import(`../../../static/bank/path-${stop.series}.json`);
  const guide = await import(`../../generated/guided/${stop.series}-${stop.chapter}.json`);
  const { puzzle, given } = positionOf(pack.puzzles[keyOf(stop)][1]);
  const game = new Game(familyOf(puzzle).rules, puzzle, given);
  const board: GuidedBoard = guide.default;
  const now = () => standing(board, { ...game.position.value, crosses: game.crosses.value });
  return { game, board, now };
}

describe.each(SERIES.flatMap(chaptersOf).map(([first]) => first))("$series $chapter", (stop) => {
  test("has a name and an idea in each language", () => {
    const tables = [enPath, dePath, koPath].map(({ chapters }) => chapters);
    for (const table of [...tables, enChapters.ideas, deChapters.ideas, koChapters.ideas])
      expect(table[stop.series][stop.chapter]).toBeTruthy();
  });

  test("teaches its technique, step by step, on the way to the page's own win", async () => {
    const { game, board, now } = await open(stop);
    expect(TAUGHT[stop.chapter]).toContain(board.steps[board.known].rule);
    for (const [at, { place, rule_out }] of board.steps.entries()) {
      expect(now()).toMatchObject({ kind: "step", at });
      game.play({ add: place });
      game.setCrosses([...game.crosses.value, ...rule_out]);
    }
    expect(now().kind).toBe("done");
    expect(board.solution.map(moveKey)).toEqual(
      expect.arrayContaining(game.moves.value.map(moveKey)),
    );
    game.setUp({ moves: board.solution });
    expect(game.solved.value).toBe(true);
  });
});

test("a wrong move stops the guide until it is undone", async () => {
  const { game, board, now } = await open(stopsOf("regions")[0]);
  const right = board.solution.map(moveKey);
  const wrong = [0, 1]
    .map((column) => ({ cell: [0, column] }))
    .find((move) => !right.includes(moveKey(move)));
  game.play({ add: wrong && [wrong] });
  expect(now()).toEqual({ kind: "astray", moves: [wrong] });
  game.undo();
  expect(now()).toMatchObject({ kind: "step", at: 0 });
});

test("a wrong queen that rules out the rings doesn't pass for the step", async () => {
  const { game, board, now } = await open(chaptersOf("regions")[1][0]);
  const right = board.solution.map(moveKey);
  for (const move of game.rules.cells(game.puzzle).map((cell) => ({ cell }))) {
    game.setUp({ moves: [move] });
    expect(now().kind === "astray").toBe(!right.includes(moveKey(move)));
  }
});

test("no count is stated that a move ahead of the guide could have changed", async () => {
  const { game, board, now } = await open(stopsOf("stars")[0]);
  const kinds = board.solution.map((move) => {
    game.setUp({ moves: [move] });
    return now().kind;
  });
  expect(kinds).toContain("ahead");
  expect(kinds).not.toContain("astray");
});

test("the path goes on from the last win, and comes back for what was skipped", () => {
  const stops = stopsOf("edges");
  const ids = stops.map(idOf);
  expect(nextStop("edges", new Set())).toEqual(stops[0]);
  expect(nextStop("edges", new Set([ids[5], ids[4], "queens-8"]))).toEqual(stops[6]);
  expect(nextStop("edges", new Set(ids.slice(1)))).toEqual(stops[0]);
  expect(nextStop("edges", new Set(ids))).toBeUndefined();
  expect(findStop("#/path/edges/only/0")).toBeUndefined();
});
