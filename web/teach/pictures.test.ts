import { expect, test } from "vitest";
import { hasCell } from "../core/cells";
import { range } from "../core/lists";
import { dottedSquares } from "../families/queens/squares";
import examples from "../generated/guide.json";
import type { Cell, GuideExample, QueensPuzzle } from "../generated/messages";
import { deductionOf } from "../solver/deduction.test-helper";
import { framesOf, summary } from "./frames";
import { pictureOf } from "./pictures";
import { wordsOf } from "./sentences";

const guide = examples as GuideExample[];

test.each(["chain", "long_chain"])("%s keeps its dots, and stripes only free squares", (rule) => {
  const [{ position, deduction }] = guide.filter((one) => one.deduction.rule === rule);
  const { given, moves, crosses = [] } = position;
  const board = { puzzle: position.puzzle as QueensPuzzle, placed: [...given, ...moves], crosses };
  let striped: Cell[] = [];
  for (const frame of framesOf(position.puzzle, [deduction], false)) {
    const advice = pictureOf(position, frame);
    expect(dottedSquares({ ...board, advice })).toEqual(
      dottedSquares({ ...board, advice, allAttacks: true }),
    );
    striped = [
      ...striped,
      ...advice.marks.flatMap(({ kind, cells }) => (kind === "hit" ? cells : [])),
    ];
  }
  expect(striped.length).toBeGreaterThan(0);
  expect(striped.filter((cell) => hasCell(crosses, cell))).toEqual([]);
});

const reasons = guide
  .filter(({ position }) => position.puzzle.kind === "queens")
  .flatMap(({ position, deduction }) =>
    framesOf(position.puzzle, [deduction], false).map((frame) => ({ position, frame })),
  );

test("the board numbers just the lines that the words name", () => {
  for (const { position, frame } of reasons) {
    const lines = pictureOf(position, frame).subjects.filter(({ kind }) => kind !== "region");
    const said = wordsOf(position, frame).said.join(" ");
    const named = [...said.matchAll(/(row|column)s? (\d+(?:(?:, and |, | and | to )\d+)*)/gi)];
    const wanted = named.flatMap(([, kind, list]) => {
      const numbers = list.split(/\D+/).map((one) => Number(one) - 1);
      const all = list.includes("to") ? range(numbers[1] + 1).slice(numbers[0]) : numbers;
      return all.map((index) => kind.toLowerCase() + index);
    });
    expect(new Set(lines.map(({ kind, name }) => kind + name)), said).toEqual(new Set(wanted));
  }
});

test.each(["squeeze", "spill"])("%s gives its shares, and then its rings alone", (rule) => {
  const own = reasons.filter(({ frame }) => frame.technique === rule);
  expect(own.length).toBeGreaterThan(1);
  for (const { position, frame } of own) {
    const { marks } = pictureOf(position, frame);
    const cellsOf = (wanted: string) => marks.flatMap((m) => (m.kind === wanted ? m.cells : []));
    expect(cellsOf("suspect").filter((cell) => hasCell(cellsOf("group"), cell))).toEqual([]);
    if (!frame.detail) expect(cellsOf("suspect")).toEqual([]);
  }
});

test("the pieces to lift are marked with the move, and no sooner", () => {
  const [{ position }] = guide;
  const [move, lifted] = [0, 1].map((layer) => ({ piece: `${layer}`, cells: [[layer, 0, 0]] }));
  const step = deductionOf({ place: [move], fitting: { lift: [lifted], held: false } });
  const marks = (kind: "look" | "outcome") => pictureOf(position, summary(kind, [step])).marks;
  expect(marks("look")).toEqual([]);
  expect(marks("outcome")).toEqual([{ kind: "lift", cells: lifted.cells }]);
});

test("a ring that spoils every lettered way says first what the letters are", () => {
  const [{ position, frame }] = reasons;
  const deduction = deductionOf({
    rule: "starves",
    subjects: [{ kind: "column", name: "0" }],
    needs: 2,
    groups: [{ cells: [0, 2].map((row) => [row, 0]), count: 2 }],
    rule_out: [[0, 1]],
  });
  const { said } = wordsOf(position, { ...frame, kind: "reason", detail: undefined, deduction });
  expect(said[0]).toMatch(/^Each letter marks one way to fit .* column 1\. .* leave no way\.$/);
});
