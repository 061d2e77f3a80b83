import { expect, test } from "vitest";
import examples from "../generated/guide.json";
import type { GuideExample, Rule } from "../generated/messages";
import { deductionOf } from "../solver/deduction.test-helper";
import { techniques as de } from "../text/de/techniques";
import { techniques as en, type Sentences } from "../text/en/techniques";
import { techniques as ko } from "../text/ko/techniques";
import { framesOf } from "./frames";
import { PAGES } from "./guidePages";
import { wordsOf } from "./sentences";

const guide = examples as GuideExample[];
const SQUARE = { given: false, occupied: false, attacked: false };

test("the guide has an example for each of its pages", () => {
  expect(guide.map(({ deduction }) => deduction.rule).sort()).toEqual([...PAGES].sort());
});

test("a board with several stars never speaks of queens, nor one with queens of stars", () => {
  for (const { position, deduction } of guide) {
    const said = framesOf(position.puzzle, [deduction], true).flatMap(
      (frame) => wordsOf(position, frame).said,
    );
    const stars = position.puzzle.kind === "queens" && (position.puzzle.stars ?? 1) > 1;
    expect(said.join(" ")).not.toMatch(stars ? /queen/ : /star/);
  }
});

test.each(Object.entries({ en, de, ko }))(
  "%s gives each count of an argument",
  (_, { onSquares }) => {
    const counts: Partial<Record<Rule, number[]>> = {
      squeeze: [8, 5, 3],
      spill: [8, 5, 3],
      too_few: [8, 5],
      too_many: [8, 5],
      ...Object.fromEntries(
        ["only", "every_way", "no_way", "starves", "confined", "blocks", "no_room"].map((rule) => [
          rule,
          [3],
        ]),
      ),
    };
    const within = [{ kind: "row" as const, name: "0" }];
    const step = deductionOf({ total: 8, others: 5, needs: 3, within, rule_out: [[0, 0]] });
    for (const [rule, wanted] of Object.entries(counts)) {
      const numbers = onSquares("star")[rule as keyof Sentences](step, SQUARE).match(/[3-9]/g);
      expect([...new Set(numbers)].map(Number), rule).toEqual(wanted);
    }
  },
);
