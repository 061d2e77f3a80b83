import { describe, expect, test } from "vitest";
import { hasCell } from "../../core/cells";
import { Game } from "../../core/game";
import { cellsOf, moveKey } from "../../core/moves";
import { carryOut, outcomeOf } from "../../core/outcome";
import { familyOf, positionOf, SERIES_NAMES } from "../../families";
import type { Move, PieceMove, TileMove, Tutorial } from "../../generated/messages";
import { UPRIGHT } from "../../grids/shapes";
import { turnablePieces } from "../../play/turned";
import { seriesWords as de } from "../../text/de/series";
import { seriesWords as en } from "../../text/en/series";
import { seriesWords as ko } from "../../text/ko/series";
import { chaptersOf, idOf, keyOf, nextStop, type Stop, stopsOf } from "./outline";
import { pagesOf } from "./pages";
import { standing } from "./script";
import { trickName } from "./tricks";

async function open(stop: Stop) {
  const pack = await import(`../../../static/bank/path-${stop.series}.json`);
  const tutorial = await import(`../../generated/tutorials/${stop.series}-${stop.chapter}.json`);
  const { puzzle, given } = positionOf(pack.puzzles[keyOf(stop)][1]);
  const game = new Game(familyOf(puzzle).rules, puzzle, given);
  const board: Tutorial = tutorial.default;
  const now = () =>
    standing(board, {
      ...game.position.value,
      crosses: game.crosses.value,
      notes: game.notes.value,
    });
  return { game, board, now };
}

describe.each(SERIES_NAMES.flatMap(chaptersOf).map(([first]) => first))(
  "$series $chapter",
  (stop) => {
    test("has a name and an idea in each language", () => {
      for (const words of [en, de, ko])
        expect(words[stop.series].chapters[stop.chapter].map(Boolean)).toEqual([true, true]);
    });

    test("teaches its technique, step by step, on the way to the page's own win", async () => {
      const { game, board, now } = await open(stop);
      expect(trickName(stop.series, board.steps[board.known])).toBe(
        en[stop.series].chapters[stop.chapter][0],
      );
      for (const [at, step] of board.steps.entries()) {
        expect(now()).toMatchObject({ kind: "step", at });
        carryOut(game, outcomeOf([step]));
        game.setCrosses([...game.crosses.value, ...step.rule_out]);
      }
      expect(now().kind).toBe("done");
      expect(board.solution.map(moveKey)).toEqual(
        expect.arrayContaining(game.moves.value.map(moveKey)),
      );
      game.setUp({ moves: board.solution });
      expect(game.solved.value).toBe(true);
    });
  },
);

test("a wrong move stops the tutorial until it is undone", async () => {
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

test("no count is stated that a move ahead of the tutorial could have changed", async () => {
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
});

test("a right tile that is only turned wrongly is told so, and one on a wrong cell is not", async () => {
  const { game, board, now } = await open(stopsOf("edges")[0]);
  const [right, other] = board.solution as TileMove[];
  const move = { ...right, turn: (right.turn + 1) % 4 };
  game.setUp({ moves: [move] });
  expect(now()).toEqual({ kind: "turned", move, right });
  game.setUp({ moves: [{ ...move, cell: other.cell }] });
  expect(now().kind).toBe("astray");
});

async function newPages(series: Stop["series"], chapter: string) {
  const { game, board } = await open({ series, chapter, number: 1 });
  return pagesOf(game.position.value, board.steps[board.known], true);
}

test("a trial of pieces is told in plain words", async () => {
  const pages = await newPages("tiles", "others-fail");
  expect(pages.map(({ said }) => said.join(" ").replaceAll("\u00a0", " "))).toEqual([
    "There are 2 ways to fill the marked cell. Let’s see which can’t work.",
    "Try this one as move 1… Now nothing fits the marked cell. So move 1 doesn’t work.",
    "That leaves just this one.",
  ]);
  expect(pages[0].shown[0]).toMatch(/row \d, column \d/);
});

test("the star to be placed has a picture without letters, and its square is spoken once", async () => {
  const { frame, shown } = (await newPages("stars", "ways")).at(-1) ?? {};
  expect(frame?.kind).toBe("outcome");
  expect(shown?.join(" ").match(/row \d/g)).toHaveLength(1);
});

test("the piece that is asked for may be turned wherever it overlaps its outline", async () => {
  const { game, board, now } = await open(stopsOf("tiles")[0]);
  const [first, right] = board.steps.flatMap(({ place }) => place) as PieceMove[];
  const pieces = turnablePieces(game.puzzle);
  const overlaps = (move: Move) => cellsOf(move).some((cell) => hasCell(right.cells, cell));
  const tries = pieces?.placements(right.piece, UPRIGHT).filter(overlaps) ?? [];
  expect(tries.length).toBeGreaterThan(0);
  for (const move of tries) {
    game.setUp({ moves: [first, move] });
    expect(now()).toMatchObject({ kind: "turned", move });
  }
});
