import { expect, test, vi } from "vitest";
import { Maker } from "./maker";
import { booted } from "./worker.test-helper";

const choice = { generator: "regions", size: 6, level: "easy" } as const;

async function start() {
  let draws = 0;
  vi.spyOn(Math, "random").mockImplementation(() => ++draws / 100);
  const { solver, worker } = await booted();
  return { worker, maker: new Maker(solver) };
}

test("the puzzle that was prepared is taken over, with its progress", async () => {
  const { worker, maker } = await start();
  maker.prepare(choice);
  const [prepared] = worker.requests;
  worker.send("generate", { done: false, answer: { progress: 0.5, position: null } });
  const order = maker.make(maker.next(choice));
  expect(worker.requests).toEqual([prepared]);
  expect(order.reply.value.answer?.progress).toBe(0.5);
});

test("another choice replaces the puzzle that was being prepared", async () => {
  const { worker, maker } = await start();
  maker.prepare(choice);
  maker.make(maker.next({ ...choice, size: 7 }));
  expect(worker.requests).toMatchObject([{ type: "generate", size: 7 }]);
});

test("a seed that failed is not offered again", async () => {
  const { worker, maker } = await start();
  maker.prepare(choice);
  const failed = maker.next(choice);
  worker.send("generate", { done: true, error: "none turned up" });
  expect(maker.next(choice).seed).not.toBe(failed.seed);
});

test("a cancelled order is made afresh when it is wanted again", async () => {
  const { worker, maker } = await start();
  const recipe = { ...choice, seed: 1 };
  maker.make(recipe).cancel();
  expect(worker.requests).toEqual([]);
  maker.make(recipe);
  expect(worker.requests).toEqual([{ type: "generate", ...recipe }]);
});

test("a level that a tiling lacks gives way to the nearest", async () => {
  const { maker } = await start();
  expect(maker.next({ generator: "first-tiling", size: null, level: "easy" }).level).toBe("medium");
});

test("a seed of its own is told from one that came in an address", async () => {
  const { maker } = await start();
  expect(maker.hasChosen(maker.next(choice))).toBe(true);
  expect(maker.hasChosen({ ...choice, seed: 1 })).toBe(false);
});
