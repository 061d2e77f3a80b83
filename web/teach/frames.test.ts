import { expect, test } from "vitest";
import type { Deduction } from "../generated/messages";
import { deductionOf } from "../solver/deduction.test-helper";
import { framesOf, together } from "./frames";

const [a, b, c] = [0, 1, 2].map((row) => ({ cell: [row, 2 * row] }));
const noRoom = deductionOf({ rule: "no_room" });
const whatIf = (move: typeof a, ...steps: Deduction[]) =>
  deductionOf({ rule: "chain", rule_out: [move.cell], trials: [{ move, steps }] });

test("a what-if inside a what-if leaves a cross, and takes its own moves away again", () => {
  const nested = whatIf(a, whatIf(b, noRoom), deductionOf({ place: [c] }), noRoom);
  const seen = framesOf({ kind: "queens" }, [nested], false).map(
    ({ kind, supposed, pencilled, refutes }) => [
      kind,
      supposed,
      pencilled,
      refutes.map(({ move }) => move),
    ],
  );
  expect(seen).toEqual([
    ["suppose", [a], [], []],
    ["suppose", [a, b], [], []],
    ["reason", [a, b], [], [b]],
    ["reason", [a], [b.cell], []],
    ["reason", [a, c], [b.cell], [a]],
  ]);
});

test("each case starts afresh, and the move that is left comes last", () => {
  const trials = [a, b].map((move) => ({ move, steps: [noRoom] }));
  const frames = framesOf(
    { kind: "queens" },
    [deductionOf({ rule: "others_fail", place: [c], trials })],
    true,
  );
  expect(frames.map(({ supposed }) => supposed)).toEqual([[], [a], [a], [b], [b], []]);
  expect([frames[0].reveals, frames[3].among, frames[5].kind]).toEqual([false, [1, 3], "outcome"]);
});

test("deductions share a sentence only if the later does not rest on the earlier", () => {
  const first = deductionOf({ rule: "starves", cells: [a.cell], rule_out: [b.cell] });
  const free = deductionOf({ rule: "starves", cells: [c.cell], rule_out: [[5, 5]] });
  expect(together({ kind: "queens" }, [first, free])).toMatchObject([
    { rule_out: [b.cell, [5, 5]] },
  ]);
  expect(together({ kind: "queens" }, [first, { ...free, cells: [b.cell, c.cell] }])).toHaveLength(
    2,
  );
});

test("a tile that fails at once takes one picture, and one that forces a move takes more", () => {
  const [first, second, forced] = [a, b, c].map((move, tile) => ({ ...move, tile, turn: 0 }));
  const trials = [
    { move: first, steps: [noRoom] },
    { move: second, steps: [deductionOf({ place: [forced] }), noRoom] },
  ];
  const [, ...frames] = framesOf(
    { kind: "edges" },
    [deductionOf({ rule: "others_fail", place: [c], trials })],
    false,
  );
  expect(frames.map(({ kind, supposed, among }) => [kind, supposed, among])).toEqual([
    ["reason", [first], [0, 3]],
    ["suppose", [second], [1, 3]],
    ["reason", [second], undefined],
    ["reason", [second, forced], undefined],
  ]);
});
