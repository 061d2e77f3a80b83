import { afterEach, expect, test, vi } from "vitest";
import {
  type CatalogPuzzle,
  collection,
  findPuzzle,
  isCardSolved,
  nextCard,
} from "../catalog/catalog";
import { withDateRestored } from "../catalog/oldCalendar";
import { makesChallenges } from "../catalog/recipes";
import { cellLabelled, labelOn } from "../catalog/variants";
import { hasCell } from "../core/cells";
import { range } from "../core/lists";
import type { Cell, Move, PuzzleFile, TilesPuzzle } from "../generated/messages";
import type { Mode } from "../play/mode";
import { decodeLink } from "../storage/links";
import { dialsOf, type Part, turned } from "./dates";
import { onSameDate } from "./edition";
import { linkWith, rolled } from "./setUps";

afterEach(() => void vi.useRealTimers());

const toy = (id: string) => findPuzzle(id) as CatalogPuzzle & { puzzle: TilesPuzzle };

const modeOf = (id: string, given: Move[] = []) =>
  ({ title: "Mine", about: "", start: { puzzle: toy(id).puzzle, given, moves: [] } }) as Mode;

async function idWith(id: string, blockers: Cell[]): Promise<string> {
  const link = await linkWith(modeOf(id), blockers, toy(id).card);
  return String(link).replace("#/play/", "");
}

test.each<[string, Part, number, string]>([
  ["calendar-01-31", "month", 1, "calendar-02-29"],
  ["calendar-nine-03-14", "day", 30, "calendar-nine-03-31"],
  ["calendar-weekday-12-01-tue", "day", 24, "calendar-weekday-12-25-fri"],
  ["calendar-weekday-12-25-fri", "weekday", 0, "calendar-weekday-12-25-sun"],
  ["calendar-weekday-12-02-wed", "month", 0, "calendar-weekday-01-02-sat"],
  ["calendar-weekday-02-28-sat", "day", 28, "calendar-weekday-02-29-sat"],
])("at the end of 2026, %s with its %s turned to %i is %s", async (id, part, value, next) => {
  vi.setSystemTime(new Date(2026, 11, 29));
  const blockers = turned(dialsOf(toy(id).puzzle), part, value);
  expect(await idWith(id, blockers)).toBe(next);
  expect(toy(next).puzzle.blockers).toEqual(blockers);
});

test.each([
  ["calendar-03-14", "calendar-nine", "calendar-nine-03-14"],
  ["calendar-nine-12-25", "calendar-weekday", "calendar-weekday-12-25-fri"],
  ["calendar-weekday-01-31-mon", "calendar-with-t", "calendar-with-t-01-31"],
  ["calendar-12-29", "calendar-weekday", "calendar-weekday"],
])("on 29 December 2026, %s in the edition %s is %s", (id, edition, next) => {
  vi.setSystemTime(new Date(2026, 11, 29));
  expect(onSameDate(edition, toy(id))).toBe(next);
});

test("a calendar alone is today's, with its weekday", () => {
  vi.setSystemTime(new Date(2026, 11, 29, 23, 59));
  expect(toy("calendar-weekday").id).toBe("calendar-weekday-12-29-tue");
});

test("a calendar from an old link gets its dials, and another board gets none", () => {
  const { labels, blockers, choices, ...bare } = toy("calendar-10-06").puzzle;
  expect(dialsOf(withDateRestored(bare)).map(({ value }) => value)).toEqual([9, 5]);
  expect(dialsOf(withDateRestored({ ...bare, board: bare.board.slice(1) }))).toEqual([]);
  expect(dialsOf(toy("seven-blockers").puzzle)).toEqual([]);
});

test("a roll shows one face of each die, and has an address", async () => {
  const { puzzle } = toy("seven-blockers");
  for (const _ of range(20)) {
    const cells = rolled(puzzle);
    const shown = puzzle.choices?.map((faces) => cells.filter((one) => hasCell(faces, one)).length);
    expect(shown).toEqual([1, 1, 1, 1, 1, 1, 1]);
    const id = await idWith("seven-blockers", cells);
    expect(toy(id).puzzle.blockers).toEqual(cells.toSorted());
  }
});

test("dice that share cells never land on one", () => {
  const { puzzle } = toy("seven-blockers");
  const faces = (...labels: string[]) => labels.map((label) => cellLabelled(puzzle, label) as Cell);
  const choices = [faces("A1", "A2", "A3"), faces("A1", "A2"), faces("A1")];
  for (const _ of range(20)) {
    const labels = rolled({ ...puzzle, choices }).map((cell) => labelOn(puzzle, cell));
    expect(labels.sort()).toEqual(["A1", "A2", "A3"]);
  }
});

test("a linked puzzle keeps its title and its choices, and drops a given that is in the way", async () => {
  const base = toy("seven-blockers");
  const given = [{ piece: "A", cells: [[0, 0]] }];
  const cells = toy("seven-blockers-A1-A2-A3-A4-A5-A6-B1").puzzle.blockers as Cell[];
  const link = await linkWith(modeOf("seven-blockers", given), cells);
  const file = (await decodeLink(String(link).replace("#/link/", ""))) as PuzzleFile;
  expect(file.title).toBe("Mine");
  expect(file.position).toMatchObject({
    given: [],
    puzzle: { blockers: cells, choices: base.puzzle.choices },
  });
});

test("the collection has one card for a toy, and goes on from it", () => {
  const cards = collection().map(({ card }) => card);
  expect(cards.filter((card) => /calendar|bead|rainbow/.test(card))).toEqual(["calendar"]);
  const after = (id: string) => nextCard(new Set(), toy(id));
  expect(after("bead-pyramid")).toBe(after("twelve-pieces"));
});

test("a toy that is set up anew offers no challenge", () => {
  const ids = ["calendar", "bead-pyramid", "calendar-nine", "seven-blockers", "pentomino-rows"];
  expect(ids.filter((id) => makesChallenges(toy(id)))).toEqual(["calendar", "bead-pyramid"]);
});

test("any set of pieces solves its card, but another day's calendar doesn't", () => {
  const solved = new Set(["pentomino-rows-LPV", "calendar-nine-01-01"]);
  const ids = ["pentomino-rows", "seven-blockers", "calendar-nine-01-02"];
  expect(ids.map((id) => isCardSolved(toy(id), solved))).toEqual([true, false, false]);
});
