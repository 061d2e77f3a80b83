import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Slice } from "../generated/messages";
import type { Listener, Reply, Request, WorkerApi } from "./protocol";
import { UNSTARTABLE } from "./protocol";

interface OpenRequest {
  request: Request;
  answer?: Slice["answer"];
  onSlice(slice: Slice): void;
}

const SILENT_SECONDS_ALLOWED = 45;
const SECONDS_FOR_A_CALL = 4;

/** Fronts the worker. Requests wait while it loads or is down, and are sent once it is ready. */
export class Solver {
  readonly state = signal<"loading" | "ready" | "failed">("loading");
  /** The share of the download that has arrived. */
  readonly progress = signal(0);

  /** Why it has failed. Trying again is no use if it is unstartable. */
  fault: "undelivered" | "unstartable" | "failed" = "undelivered";
  /** It failed because one call of a student's code did not return in time. */
  hasOverrun = false;
  /** What a student's code has printed, in case it never returns. */
  printed = "";

  private readonly open = new Map<number, OpenRequest>();
  private lastId = 0;
  private link: { worker: Worker; api: Remote<WorkerApi>; watchdog: number } | null = null;
  private silentSeconds = 0;
  /** The request whose student's code was called, if that is the worker's latest word. */
  private calling: number | null = null;

  /** Starts a fresh worker; this is also the retry. */
  async boot(): Promise<void> {
    this.disconnect();
    this.state.value = "loading";
    this.fault = "undelivered";
    this.progress.value = 0;
    this.silentSeconds = 0;
    this.calling = null;
    this.hasOverrun = false;
    this.printed = "";
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const api = wrap<WorkerApi>(worker);
    this.link = { worker, api, watchdog: window.setInterval(() => this.checkPulse(), 1000) };
    worker.onerror = (event) => this.fail(event.message ?? "the worker did not load");
    try {
      await api.boot(document.baseURI, proxy(this.listener()));
    } catch (error) {
      if ((error as Error).name === UNSTARTABLE) this.fault = "unstartable";
      this.fail(error);
      return;
    }
    this.fault = "failed";
    this.state.value = "ready";
    for (const [id, { request }] of this.open) this.send((ready) => ready.start(id, request));
  }

  /** Returns a function that cancels the request; no reply comes after that. */
  ask<R extends Request>(request: R, onReply: (reply: Reply<R>) => void): () => void {
    const id = ++this.lastId;
    this.open.set(id, { request, onSlice: (slice) => onReply(slice as Reply<R>) });
    this.send((api) => api.start(id, request));
    return () => {
      if (!this.open.delete(id)) return;
      this.send(async (api) => {
        await api.cancel(id);
        if (this.calling === id) this.calling = null;
      });
    };
  }

  private listener(): Listener {
    return {
      progress: (share) => {
        this.silentSeconds = 0;
        this.progress.value = Math.floor(share * 100) / 100;
      },
      calling: (id) => {
        if (this.open.has(id)) this.silentSeconds = 0;
        this.calling = id;
      },
      printed: (text, isFirst) => {
        this.printed = isFirst ? text : this.printed + text;
      },
      slice: (id, slice) => {
        this.silentSeconds = 0;
        this.calling = null;
        const open = this.open.get(id);
        if (!open || !(slice.done || slice.answer)) return;
        if (slice.done) this.open.delete(id);
        open.answer = slice.answer ?? open.answer;
        open.onSlice({ ...slice, answer: open.answer });
      },
      crash: (cause) => this.fail(cause),
    };
  }

  private send(call: (api: Remote<WorkerApi>) => Promise<void>): void {
    if (this.link && this.state.peek() === "ready") {
      call(this.link.api).catch((error) => this.fail(error));
    }
  }

  // Counting ticks, not the clock, forgives the time that a phone kept the page frozen.
  private checkPulse(): void {
    const expected = this.state.peek() === "loading" || this.open.size > 0 || this.calling !== null;
    this.silentSeconds = expected ? this.silentSeconds + 1 : 0;
    if (this.calling !== null && this.silentSeconds > SECONDS_FOR_A_CALL) {
      const type = this.open.get(this.calling)?.request.type;
      // A cancelled request is stuck, and those that wait behind it are not to blame.
      if (!type) return void this.boot();
      // A trace runs code that was marked already, and much of our own between the calls.
      this.hasOverrun = type === "mark";
    }
    if (this.hasOverrun || this.silentSeconds > SILENT_SECONDS_ALLOWED)
      this.fail("no sign of life");
  }

  private fail(cause: unknown): void {
    console.error("The solver failed:", cause);
    this.disconnect();
    this.state.value = "failed";
  }

  disconnect(): void {
    this.link?.worker.terminate();
    clearInterval(this.link?.watchdog);
    this.link = null;
  }
}
