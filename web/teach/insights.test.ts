import { expect, test } from "vitest";
import examples from "../generated/guide.json";
import type { GuideExample, Rule } from "../generated/messages";
import { framesOf } from "./frames";
import { pictureOf } from "./pictures";
import { wordsOf } from "./sentences";

function told(rule: Rule) {
  const [{ position, deduction }] = (examples as GuideExample[]).filter(
    (example) => example.deduction.rule === rule,
  );
  return framesOf(position.puzzle, [deduction], false).map((frame) => ({
    said: wordsOf(position, frame).said.join(" "),
    ...pictureOf(position, frame),
  }));
}

test("a corner is dotted in the premise, and in the step that relies on it", () => {
  const [premise, rest] = told("corner");
  expect(premise.said).toMatch(/^Only .* can fill the dotted cell/);
  expect(rest.said).toMatch(/needed on the dot, there is only one way/);
  for (const { marks } of [premise, rest])
    expect(marks.find(({ kind }) => kind === "proof")?.cells).toHaveLength(1);
});

test("each place of a piece is shown before the cells that they share are named", () => {
  const frames = told("covers");
  expect(frames.map(({ trial }) => trial.length)).toEqual([1, 1, 0, 0]);
  expect(frames[0].trial).not.toEqual(frames[1].trial);
  // Each place is tagged as move 1, so the words give it no other number.
  expect(frames[1].said).toMatch(/Here is another\.$/);
  expect(frames[2].said).toMatch(/^Wherever it goes/);
});

test("a pocket is outlined and counted, beside the move that cuts it off", () => {
  const [, { said, marks, trial }] = told("cut_off");
  expect(said).toMatch(/^Option 1 of 3: This cuts off 7 cells.*move.1 doesn’t work/);
  expect(marks.map(({ cells }) => cells.length)).toEqual([7]);
  expect(trial).toHaveLength(1);
});

test("an empty cell that an argument is about shows the sides that it needs", () => {
  const [{ marks }] = told("outwards");
  expect(marks.map(({ kind }) => kind)).toEqual(["proof", "look"]);
  expect(marks[0].cells).toEqual(marks[1].cells);
});

test("a side is named by its picture, even on a tile that is only tried", () => {
  expect(told("partner")[0].said).toMatch(/side \(\w+ (head|tail)\) has only one partner/);
  expect(told("outwards")[1].said).toMatch(/side \(\w+ (head|tail)\), so it would have to face/);
});
