import { expect, test, vi } from "vitest";
import { booted, newSolver, queensGame, ScriptedWorker } from "./worker.test-helper";

const request = { type: "count", position: queensGame(4).position.value } as const;
const tally = (solutions: string) => ({ solutions, complete: false });
const wait = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);

test("requests wait for the boot, and one that is cancelled meanwhile is never sent", async () => {
  const solver = newSolver();
  const ready = solver.boot();
  const worker = ScriptedWorker.latest;
  solver.ask(request, () => {});
  solver.ask({ ...request, type: "status" }, () => {})();
  worker.listener.progress(0.259);
  expect([solver.state.value, solver.progress.value]).toEqual(["loading", 0.25]);
  expect(worker.requests).toEqual([]);
  worker.booting.resolve();
  await ready;
  expect([solver.state.value, worker.requests]).toEqual(["ready", [request]]);
});

test("a slice without news is not passed on, and the last one repeats the latest answer", async () => {
  const { solver, worker } = await booted();
  const replies: unknown[] = [];
  solver.ask(request, (reply) => replies.push(reply));
  worker.send("count", { done: false, answer: tally("1") });
  worker.send("count", { done: false });
  worker.send("count", { done: true });
  expect(replies).toEqual([
    { done: false, answer: tally("1") },
    { done: true, answer: tally("1") },
  ]);
});

test("an answer that was on its way when the request was cancelled is dropped", async () => {
  const { solver, worker } = await booted();
  const onReply = vi.fn();
  const cancel = solver.ask(request, onReply);
  const [id] = worker.jobs.keys();
  cancel();
  worker.listener.slice(id, { done: true, answer: tally("2") });
  expect(worker.requests).toEqual([]);
  expect(onReply).not.toHaveBeenCalled();
});

test.each<[string, (worker: ScriptedWorker) => void]>([
  ["its script does not load", (worker) => worker.onerror?.({})],
  ["a download fails", (worker) => worker.booting.reject(new Error("404"))],
  ["it hangs", () => wait(46)],
])("a boot fails when %s, and a retry sends what was waiting", async (_, fault) => {
  const solver = newSolver();
  void solver.boot();
  const first = ScriptedWorker.latest;
  solver.ask(request, () => {});
  fault(first);
  await vi.advanceTimersByTimeAsync(0);
  expect([solver.state.value, solver.fault, first.terminated]).toEqual([
    "failed",
    "undelivered",
    true,
  ]);
  const { worker } = await booted(solver);
  expect([solver.state.value, worker.requests]).toEqual(["ready", [request]]);
});

test("a slow download is not a hang", () => {
  const solver = newSolver();
  void solver.boot();
  for (const share of [0.1, 0.2, 0.3]) {
    wait(40);
    ScriptedWorker.latest.listener.progress(share);
  }
  expect(solver.state.value).toBe("loading");
});

test("silence ends the worker only while a request is open", async () => {
  const { solver, worker } = await booted();
  wait(600);
  solver.ask(request, () => {});
  wait(45);
  worker.send("count", { done: false });
  wait(45);
  expect(solver.state.value).toBe("ready");
  wait(1);
  expect([solver.state.value, solver.fault, worker.terminated]).toEqual(["failed", "failed", true]);
});

const mark = { type: "mark", search: { kind: "student", size: 4, code: "" } } as const;

test("a student's code is timed from each call, and not from the request", async () => {
  const { solver, worker } = await booted();
  solver.ask(mark, () => {});
  for (const seconds of [30, 4, 4, 4]) {
    wait(seconds);
    worker.listener.calling(1);
  }
  expect(solver.state.value).toBe("ready");
  wait(5);
  expect([solver.state.value, solver.hasOverrun]).toEqual(["failed", true]);
});

test("a loop in a cancelled request is not blamed on the next", async () => {
  const { solver, worker } = await booted();
  worker.cancel = () => new Promise(() => {});
  const cancel = solver.ask(mark, () => {});
  worker.listener.calling(1);
  cancel();
  solver.ask(mark, () => {});
  wait(5);
  expect([solver.state.value, solver.hasOverrun, worker.terminated]).toEqual([
    "loading",
    false,
    true,
  ]);
});

test("after a crash, only the unfinished requests are sent again", async () => {
  const { solver, worker } = await booted();
  solver.ask(request, () => {});
  worker.finish("count", tally("2"));
  solver.ask({ ...request, type: "status" }, () => {});
  worker.listener.crash("MemoryError");
  expect(solver.state.value).toBe("failed");
  const again = await booted(solver);
  expect(again.worker.requests.map(({ type }) => type)).toEqual(["status"]);
});
