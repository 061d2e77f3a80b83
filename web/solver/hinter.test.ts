import { expect, test, vi } from "vitest";
import type { Cell, Deduction, Hint } from "../generated/messages";
import { deductionOf } from "./deduction.test-helper";
import { canRewind, Hinter, type OpenHint } from "./hinter";
import { booted, queensGame, queensOn } from "./worker.test-helper";

const row = { kind: "row", name: "0" } as const;
const [queen] = queensOn([0, 1]);

const hintOf = (...deductions: Partial<Deduction>[]): Hint => ({
  verdict: "promising",
  reason: { code: "witness", cells: [] },
  deductions: deductions.map(deductionOf),
});

const wayOut: Hint = {
  verdict: "dead_end",
  reason: { code: "exhausted", cells: [] },
  take_back: queensOn([0, 0]),
  deductions: [],
  rewind_to: 0,
};

async function start(...cells: Cell[]) {
  const { solver, worker } = await booted();
  const game = queensGame(6, ...cells);
  const listener = { foundTrouble: vi.fn() };
  const hinter = new Hinter(game, solver, listener);
  hinter.follow();
  const receive = (hint: Hint) => {
    hinter.press();
    worker.finish("hint", hint);
  };
  return { worker, game, listener, hinter, receive };
}

test("presses go from where to why to what, and the fourth plays the move", async () => {
  const { game, hinter, receive } = await start();
  receive(hintOf({ place: [queen] }));
  for (const stage of ["look", "reason", "move"]) {
    expect([hinter.hint.value?.stage, game.moves.value]).toEqual([stage, []]);
    hinter.press();
  }
  expect([hinter.hint.value, game.moves.value]).toEqual([null, [queen]]);
});

test("a hint that ends in a note makes it, and closes once the player has", async () => {
  const { game, hinter, receive } = await start();
  const note = queensOn([0, 1], [0, 2]).map(({ cell }) => cell);
  receive(hintOf({ notes: [note] }));
  game.setNotes([[[3, 3]]]);
  expect(hinter.hint.value?.stage).toBe("look");
  game.setNotes([note]);
  expect(hinter.hint.value).toBeNull();
  game.setNotes([]);
  receive(hintOf({ notes: [note] }));
  for (const _ of ["reason", "move", "done"]) hinter.press();
  expect([hinter.hint.value, game.notes.value, game.moves.value]).toEqual([null, [note], []]);
});

test("a skip passes over the reason, and never plays the move", async () => {
  const { game, hinter, receive } = await start();
  receive(hintOf({ place: [queen] }));
  hinter.press(5);
  hinter.skip(5);
  hinter.skip(5);
  expect([hinter.hint.value?.stage, game.moves.value]).toEqual(["move", []]);
});

test("at a dead end, a skip leads to the last frame and the way out", async () => {
  const { game, hinter, receive } = await start([0, 0]);
  receive(wayOut);
  hinter.show("reason");
  hinter.skip(5);
  expect(hinter.hint.value?.frame).toBe(4);
  hinter.press(5);
  expect(game.moves.value).toEqual([]);
});

test("presses show every frame of the reason before what follows from it", async () => {
  const { hinter, receive } = await start();
  receive(hintOf({ place: [queen] }));
  const seen = [1, 2, 3, 4].map(() => {
    hinter.press(3);
    return `${hinter.hint.value?.stage} ${hinter.hint.value?.frame}`;
  });
  expect(seen).toEqual(["reason 0", "reason 1", "reason 2", "move 0"]);
});

test("a press counts as soon as the first words show", async () => {
  const { worker, hinter } = await start();
  hinter.press();
  const [id] = worker.jobs.keys();
  worker.send("hint", { done: false, answer: hintOf({ place: [queen] }) });
  hinter.press();
  worker.listener.slice(id, { done: true });
  expect(hinter.hint.value?.stage).toBe("reason");
});

test("pressing again while the solver thinks asks nothing more, and a move cancels", async () => {
  const { worker, game, hinter } = await start();
  hinter.press();
  hinter.press();
  game.play({ add: [queen] });
  expect([hinter.hint.value, worker.requests]).toEqual([null, []]);
});

test("a hint that rules squares out adds only the crosses that are missing", async () => {
  const { game, hinter, receive } = await start();
  const ruledOut = [0, 5].map((column) => [0, column]);
  receive(hintOf({ rule: "starves", rule_out: ruledOut }));
  game.setCrosses([ruledOut[0]]);
  for (let press = 0; press < 3; press += 1) hinter.press();
  expect([game.crosses.value, game.moves.value]).toEqual([ruledOut, []]);
});

test.each<[string, number[], boolean]>([
  ["outlasts a further cross", [5, 3], true],
  ["goes when the player has carried it out", [5, 0], false],
  ["goes when a cross that it may rest on is rubbed out", [], false],
])("a hint %s", async (_, columns, stays) => {
  const { game, hinter, receive } = await start();
  game.setCrosses([[0, 5]]);
  receive(hintOf({ rule: "starves", rule_out: [[0, 0]] }));
  game.setCrosses(columns.map((column) => [0, column]));
  expect(hinter.hint.value !== null).toBe(stays);
});

test("a question names its subject and the crosses, and starts at the reason", async () => {
  const { worker, game, hinter } = await start();
  game.setCrosses([[0, 5]]);
  hinter.asking.value = true;
  hinter.ask(row);
  expect(worker.requests).toMatchObject([
    { type: "hint", about: row, position: { crosses: [[0, 5]] } },
  ]);
  expect([hinter.hint.value?.stage, hinter.asking.value]).toEqual(["reason", false]);
});

test("a hint can be carried out from its reason on, with all its deductions as one step", async () => {
  const { game, hinter, receive } = await start();
  receive(hintOf({ rule: "starves", rule_out: [[0, 0]] }, { rule: "starves", rule_out: [[0, 5]] }));
  hinter.press();
  hinter.carryOut();
  expect(game.crosses.value.join(" ")).toBe("0,0 0,5");
  game.undo();
  expect(game.crosses.value).toEqual([]);
});

test("wrong crosses are told, then shown, then rubbed out", async () => {
  const { game, listener, hinter, receive } = await start();
  game.setCrosses([0, 1].map((column) => [0, column]));
  receive({ ...hintOf(), wrong_crosses: [[0, 1]] });
  expect(listener.foundTrouble).toHaveBeenCalled();
  for (const stage of ["look", "move"]) {
    expect([hinter.hint.value?.stage, game.crosses.value.length]).toEqual([stage, 2]);
    hinter.press();
  }
  expect([hinter.hint.value, game.crosses.value]).toEqual([null, [[0, 0]]]);
});

test.each([
  ["Hint", (hinter: Hinter) => hinter.press()],
  ["Rewind", (hinter: Hinter) => hinter.rewind(0)],
])("at a dead end, %s rubs the wrong crosses out in the same step", async (_, press) => {
  const { game, hinter, receive } = await start([0, 0]);
  game.setCrosses([1, 2].map((column) => [0, column]));
  receive({ ...wayOut, wrong_crosses: [[0, 1]] });
  press(hinter);
  expect([game.moves.value, game.crosses.value]).toEqual([[], [[0, 2]]]);
  game.undo();
  expect([game.moves.value.length, game.crosses.value.length]).toEqual([1, 2]);
});

test("the moves of a dead end's argument are never played", async () => {
  const { game, hinter, receive } = await start();
  receive({ ...wayOut, take_back: [], deductions: [deductionOf({ place: [queen] })] });
  for (let press = 0; press < 4; press += 1) hinter.press();
  expect(game.moves.value).toEqual([]);
});

test("a hint opens again only on the game that it was given for", async () => {
  const first = await start([5, 4]);
  first.receive(hintOf({ place: [queen] }));
  const hint = first.hinter.hint.value as OpenHint;
  const [same, other] = [await start([5, 4]), await start([5, 3])];
  for (const { hinter } of [same, other]) hinter.reopen(hint);
  expect([same.hinter.hint.value?.answer, other.hinter.hint.value]).toEqual([hint.answer, null]);
});

test("at a clash, the later move is taken back without asking the solver", async () => {
  const { worker, game, hinter } = await start([1, 3], [1, 5]);
  hinter.press();
  expect([hinter.hint.value?.answer?.verdict, worker.requests]).toEqual(["conflict", []]);
  hinter.press();
  expect(game.moves.value).toEqual(queensOn([1, 3]));
});

test("a dead end is reported, and has two ways out that are one step each", async () => {
  const { game, listener, hinter, receive } = await start([0, 0], [1, 3], [2, 5]);
  receive(wayOut);
  expect(listener.foundTrouble).toHaveBeenCalled();
  hinter.press();
  expect(game.moves.value).toEqual(queensOn([1, 3], [2, 5]));
  game.undo();
  hinter.rewind(0);
  expect(game.moves.value).toEqual([]);
  game.undo();
  expect(game.moves.value).toHaveLength(3);
});

test("rewinding is offered only if it differs from taking back", () => {
  expect(canRewind(queensOn([0, 0], [1, 3]), wayOut)).toBe(true);
  expect(canRewind(queensOn([0, 0]), wayOut)).toBe(false);
  expect(canRewind(queensOn([0, 0]), { ...wayOut, take_back: [] })).toBe(false);
});

test.each([hintOf(), wayOut])(
  "wrong notes go in one step, with all else that is wrong",
  async (hint) => {
    const { game, hinter, receive } = await start([0, 0]);
    const [right, wrong] = [[[2, 1]], [[3, 4]]];
    game.setNotes([right, wrong]);
    game.setCrosses([[1, 3]]);
    receive({ ...hint, wrong_crosses: [[1, 3]], wrong_notes: [[[3, 4]]] });
    while (hinter.hint.value) hinter.press();
    expect([game.notes.value, game.crosses.value]).toEqual([[right], []]);
    game.undo();
    expect([game.notes.value, game.crosses.value]).toEqual([[right, wrong], [[1, 3]]]);
  },
);

test("a hint that builds on a note closes when a note is rubbed out", async () => {
  const { game, hinter, receive } = await start();
  game.setNotes([[[0, 1]]]);
  receive(hintOf({ rule: "noted", place: [queen] }));
  expect(hinter.hint.value).not.toBeNull();
  game.setNotes([]);
  expect(hinter.hint.value).toBeNull();
});
