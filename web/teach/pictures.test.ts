import { expect, test } from "vitest";
import { hasCell } from "../core/cells";
import { dottedSquares } from "../families/queens/notes";
import examples from "../generated/guide.json";
import type { Cell, GuideExample, QueensPuzzle } from "../generated/messages";
import { framesOf } from "./frames";
import { pictureOf } from "./pictures";

const guide = examples as GuideExample[];

test.each(["chain", "long_chain"])("%s keeps its dots, and stripes only free squares", (rule) => {
  const [{ position, deduction }] = guide.filter((one) => one.deduction.rule === rule);
  const { given, moves, crosses = [] } = position;
  const board = { puzzle: position.puzzle as QueensPuzzle, placed: [...given, ...moves], crosses };
  let striped: Cell[] = [];
  for (const frame of framesOf([deduction], false)) {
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
