/** A stand-in for the worker. It runs no Python: the test says what it answers, and when. */
import { afterEach, beforeEach, vi } from "vitest";
import { Game } from "../core/game";
import { familyOf } from "../families";
import type { Cell, QueensPuzzle, Slice } from "../generated/messages";
import { Solver } from "./client";
import type { Listener, Request } from "./protocol";

vi.mock("comlink", () => ({ wrap: (worker: unknown) => worker, proxy: (value: unknown) => value }));

export class ScriptedWorker {
  static latest: ScriptedWorker;

  /** The requests that were started, and are neither finished nor cancelled. */
  readonly jobs = new Map<number, Request>();
  listener!: Listener;
  booting!: { resolve(): void; reject(cause: Error): void };
  onerror?: (event: { message?: string }) => void;
  terminated = false;

  constructor() {
    ScriptedWorker.latest = this;
  }

  boot(_site: string, listener: Listener): Promise<void> {
    this.listener = listener;
    return new Promise((resolve, reject) => {
      this.booting = { resolve, reject };
    });
  }

  async start(id: number, request: Request): Promise<void> {
    this.jobs.set(id, request);
  }

  async cancel(id: number): Promise<void> {
    this.jobs.delete(id);
  }

  terminate(): void {
    this.terminated = true;
  }

  get requests(): Request[] {
    return [...this.jobs.values()];
  }

  /** Sends a slice for the oldest open request of this type. */
  send(type: Request["type"], slice: Slice): void {
    const [id] = [...this.jobs].find(([, request]) => request.type === type) ?? [];
    if (id === undefined) throw new Error(`no ${type} request is open`);
    if (slice.done) this.jobs.delete(id);
    this.listener.slice(id, slice);
  }

  finish(type: Request["type"], answer: Slice["answer"]): void {
    this.send(type, { done: true, answer });
  }
}

beforeEach(() => {
  // The stand-in for IndexedDB runs on `setImmediate`.
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
  vi.stubGlobal("Worker", ScriptedWorker);
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", { baseURI: "https://example.test/" });
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Tests get their solver here, so that the client is never imported ahead of the mock. */
export const newSolver = () => new Solver();

export async function booted(solver = newSolver()) {
  const ready = solver.boot();
  const worker = ScriptedWorker.latest;
  worker.booting.resolve();
  await ready;
  return { solver, worker };
}

export const queensOn = (...cells: Cell[]) => cells.map((cell) => ({ cell }));

export function queensGame(size: number, ...cells: Cell[]) {
  const puzzle: QueensPuzzle = { kind: "queens", size, blocked: [], regions: null };
  const game = new Game(familyOf(puzzle).rules, puzzle, []);
  for (const move of queensOn(...cells)) game.play({ add: [move] });
  return game;
}
