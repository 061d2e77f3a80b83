import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { Heat, Status } from "../generated/messages";
import { Coach } from "./coach";
import { booted, queensGame, queensOn } from "./worker.test-helper";

const promising: Status = {
  verdict: "promising",
  reason: { code: "witness", cells: [] },
  tally: null,
};
const deadEnd: Status = {
  verdict: "dead_end",
  reason: { code: "exhausted", cells: [] },
  tally: null,
};
const heat: Heat = { tally: { solutions: "2", complete: true }, moves: [] };

async function start(live = true) {
  const { solver, worker } = await booted();
  const game = queensGame(4);
  const wishes = { live: signal(live), heat: signal(false) };
  const coach = new Coach(game, solver, wishes);
  return { worker, game, wishes, coach, stop: coach.follow() };
}

test("a move withdraws the verdict at once, and only the new position is asked about", async () => {
  const { worker, game, coach } = await start();
  worker.send("status", { done: false, answer: promising });
  expect([coach.verdict.value, coach.trouble.value]).toEqual(["promising", null]);
  game.play({ add: queensOn([0, 0]) });
  expect(coach.verdict.value).toBe("pending");
  expect(worker.requests).toEqual([{ type: "status", position: game.position.value }]);
  worker.finish("status", deadEnd);
  expect([coach.verdict.value, coach.trouble.value]).toEqual(["dead_end", deadEnd.reason]);
});

test("a promising position is not called so until its crosses have been checked", async () => {
  const { worker, game, coach } = await start();
  worker.finish("status", promising);
  game.setCrosses([[0, 1]]);
  expect([coach.verdict.value, worker.requests]).toEqual(["pending", []]);
  vi.advanceTimersByTime(1000);
  expect(worker.requests).toMatchObject([{ position: { crosses: [[0, 1]] } }]);
  worker.send("status", { done: false, answer: { ...promising, wrong_crosses: [[0, 1]] } });
  expect([coach.verdict.value, coach.wrongCounts.value]).toEqual(["promising", [1, 0]]);
  expect(worker.requests).toEqual([]);
  game.undo();
  expect([coach.verdict.value, coach.wrongCounts.value]).toEqual(["promising", null]);
});

test("a cross leaves a dead end standing, and is checked too", async () => {
  const { worker, game, coach } = await start();
  worker.finish("status", deadEnd);
  game.setCrosses([[0, 1]]);
  vi.advanceTimersByTime(1000);
  expect([coach.verdict.value, coach.wrongCounts.value]).toEqual(["dead_end", null]);
  worker.finish("status", { ...deadEnd, wrong_crosses: [[0, 1]] });
  expect([coach.verdict.value, coach.wrongCounts.value]).toEqual(["dead_end", [1, 0]]);
});

test("a check tells nothing about later crosses", async () => {
  const { worker, game, coach } = await start(false);
  coach.check();
  worker.finish("status", promising);
  game.setCrosses([[0, 1]]);
  vi.advanceTimersByTime(1000);
  expect([coach.telling.value, worker.requests]).toEqual([false, []]);
});

test("a clash and a win need no solver", async () => {
  const { worker, game, wishes, coach } = await start();
  wishes.heat.value = true;
  game.play({ add: queensOn([0, 0], [0, 1]) });
  expect([coach.verdict.value, worker.requests]).toEqual(["conflict", []]);
  game.restart();
  game.play({ add: queensOn([0, 1], [1, 3], [2, 0], [3, 2]) });
  expect([coach.verdict.value, worker.requests]).toEqual(["solved", []]);
});

test("with the live verdict off, a check holds for one position", async () => {
  const { worker, game, coach } = await start(false);
  expect(worker.requests).toEqual([]);
  coach.check();
  worker.finish("status", promising);
  expect(coach.verdict.value).toBe("promising");
  game.play({ add: queensOn([0, 0]) });
  expect([coach.verdict.value, worker.requests]).toEqual(["pending", []]);
});

test("an error or a failed solver gives unknown, and never a dead end", async () => {
  const { worker, game, coach } = await start();
  worker.send("status", { done: true, error: "too many placements" });
  expect(coach.verdict.value).toBe("unknown");
  game.play({ add: queensOn([0, 1]) });
  expect(coach.verdict.value).toBe("pending");
  worker.listener.crash("MemoryError");
  expect(coach.verdict.value).toBe("unknown");
});

test("the heat map is counted only while it is wanted, and for the current position", async () => {
  const { worker, game, wishes, coach } = await start(false);
  wishes.heat.value = true;
  worker.finish("heat", heat);
  expect(coach.heat.value).toEqual(heat);
  game.play({ add: queensOn([0, 1]) });
  expect([coach.heat.value, worker.requests.length]).toEqual([null, 1]);
  wishes.heat.value = false;
  expect(worker.requests).toEqual([]);
});

test("leaving the game cancels its requests", async () => {
  const { worker, wishes, stop } = await start();
  wishes.heat.value = true;
  expect(worker.requests).toHaveLength(2);
  stop();
  expect(worker.requests).toEqual([]);
});
