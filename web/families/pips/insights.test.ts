import { expect, test } from "vitest";
import examples from "../../generated/guide.json";
import type { Deduction, GuideExample } from "../../generated/messages";
import { deductionOf } from "../../solver/deduction.test-helper";
import { type Frame, framesOf, summary } from "../../teach/frames";
import { pictureOf } from "../../teach/pictures";
import { wordsOf } from "../../teach/sentences";
import { pipsHints as de } from "../../text/de/pipsHints";
import { pipsHints as en, type Facts, type PipsRule } from "../../text/en/pipsHints";
import { pipsHints as ko } from "../../text/ko/pipsHints";

const guide = (examples as GuideExample[]).filter(
  ({ position }) => position.puzzle.kind === "pips",
);
const [{ position }] = guide;
const told = (steps: Deduction[]) =>
  framesOf(position.puzzle, steps, false).map((frame) => pictureOf(position, frame));

test.each(guide)("$deduction.rule draws its new notes last, and names its sums", (example) => {
  const { position, deduction } = example;
  const frames = framesOf(position.puzzle, [deduction], false);
  const said = frames.flatMap((frame) => wordsOf(position, frame).said).join(" ");
  expect(said).not.toMatch(/undefined|NaN|\b0 (outlined|ringed|empty)/);
  for (const sum of deduction.sums ?? []) expect(said).toContain(sum.join("+"));
  const drawn = (at: number) => pictureOf(position, frames.at(at) ?? frames[0]).notes;
  for (const note of deduction.notes ?? []) {
    expect(drawn(-1)).toContainEqual(note);
    if (frames.length > 1) expect(drawn(0)).not.toContainEqual(note);
    expect(pictureOf(position, summary("look", [deduction])).notes).toEqual([]);
  }
});

test("the tray points out the halves that a step counts", () => {
  const counting = guide.filter(({ deduction }) => /spoken|homes|equal/.test(deduction.rule));
  expect(counting).toHaveLength(3);
  for (const { deduction } of counting)
    expect(told([deduction])[0].counted).toEqual(deduction.numbers);
});

test("a note stays for the next step, unless it was made in a trial", () => {
  const [kept, passing] = [[[0, 0, 1]], [[5, 5, 2]]];
  const subjects = [{ kind: "cell" as const, name: "0,0" }];
  const step = (fields: Partial<Deduction>) => deductionOf({ subjects, ...fields });
  const move = { cells: [3, 4].map((row) => [row, 3]), pips: [1, 2] };
  const steps = [step({ rule: "few_fit", notes: [passing] }), step({ rule: "no_fit" })];
  const frames = told([
    step({ rule: "few_fit", notes: [kept] }),
    step({ rule: "suppose", trials: [{ move, steps }], place: [move] }),
    step({ rule: "one_fit", place: [move] }),
  ]);
  expect(frames.map(({ notes }) => notes.length)).toEqual([1, 1, 1, 2, 2, 1]);
});

const saidOf = (fields: Partial<Deduction>, notes: number[][][] = []) => {
  const puzzle = {
    ...position.puzzle,
    dominoes: [
      [0, 1],
      [1, 4],
      [5, 6],
    ],
  };
  const step = deductionOf({ subjects: [{ kind: "cell", name: "0,0" }], ...fields });
  const reason = framesOf(puzzle, [step], false).at(-1) as Frame;
  return wordsOf({ ...position, puzzle, notes }, reason).said.join(" ");
};
const row = (...columns: number[]) => columns.map((column) => [0, column]);

test.each(["odd_split", "odd_part"] as const)("%s names the links that it builds on", (rule) => {
  const step = { rule, cells: row(0), marked: row(1), groups: [{ cells: row(1), count: 1 }] };
  expect(saidOf(step, [row(2, 3)])).toContain("Linked cells count as taken");
  expect(saidOf(step, [row(3, 4)])).not.toContain("Linked");
});

test.each([
  ["pip_total", 1, "takes the 2 lowest halves left"],
  ["pip_total", 11, "takes the 2 highest halves left"],
  ["pip_total", 9, "By the rules and the halves left"],
  ["wrong_total", 0, "the 2 lowest halves left make 1"],
  ["wrong_total", 12, "the 2 highest halves left make 11"],
  ["wrong_total", 11, "By the rules and the halves left"],
] as const)("%s says why, with %i pips left", (rule, rest, why) => {
  expect(saidOf({ rule, cells: row(0, 1), total: 17, others: 17 - rest })).toContain(why);
});

test.each(Object.entries({ en, de, ko }))("%s gives the numbers of each count", (_, { says }) => {
  const facts: Facts = {
    ...deductionOf({ total: 40, others: 13, needs: 11, cells: [[0, 0]] }),
    ...{ numbers: [12, 19], sums: [[14, 15]], target: 29, empty: 16, test: "sum" },
    ...{ ringed: 0, piece: null, left: 1, dominoes: [], taken: [], neighbours: 1 },
    ...{ holds: [], shares: [], shaded: [], hasNotes: false, needsDouble: false },
    ...{ extreme: null, isBesideLink: false },
  };
  const counts: Partial<Record<PipsRule, number[]>> = {
    one_sum: [14, 15, 16, 29],
    equal_count: [11, 12, 19],
    spoken_for: [12, 40],
    sum_limits: [12, 16, 19, 29],
    only_homes: [12, 40],
    pip_total: [27],
    out_of_reach: [16, 29],
    few_halves: [11, 12, 40],
    few_homes: [12, 40],
    wrong_total: [27, 40],
  };
  for (const [rule, wanted] of Object.entries(counts)) {
    const numbers = new Set(says[rule as PipsRule](facts).match(/\d+/g));
    expect([...numbers].map(Number).sort(), rule).toEqual(wanted);
  }
});

test("a note from the search is told as one, and drawn", () => {
  const note = [[0, 0, 3]];
  const subjects = [{ kind: "cell" as const, name: "0,0" }];
  const step = deductionOf({ rule: "known_solution", subjects, cells: [[0, 0]], notes: [note] });
  const frames = framesOf(position.puzzle, [step], false);
  expect(frames.flatMap((frame) => wordsOf(position, frame).said).join(" ")).toContain(
    "the new note holds in every solution",
  );
  expect(told([step]).at(-1)?.notes).toEqual([note]);
});
