/** Shares the one Python interpreter between the open requests, a slice at a time. */
import { expose } from "comlink";
import type { Step } from "../generated/messages";
import type { Request } from "./client";
import { bootPython, type Service } from "./python";

export interface Listener {
  progress(share: number): void;
  step(id: number, step: Step): void;
  crash(cause: string): void;
}

interface Job {
  id: number;
  priority: number;
  answered: boolean;
  reportedAt: number;
  unreported: Step["answer"];
}

const REPORT_EVERY_MS = 100;

// The player waits for a hint, whereas a count can run in the time left over. A puzzle that the
// player waits for has no board beside it, so generating is last only when it is done ahead.
const PRIORITIES: Record<Request["type"], number> = {
  hint: 2,
  solutions: 2,
  challenge: 2,
  read: 2,
  write: 2,
  trace: 2,
  race: 2,
  mark: 2,
  status: 1,
  heat: 1,
  count: 1,
  generate: 0,
};

let service: Service;
let listener: Listener;
let jobs: Job[] = [];
let scheduled = false;

// A message lets the page's messages in between slices, without the delay of a timer.
const loop = new MessageChannel();
loop.port1.onmessage = () => {
  scheduled = false;
  try {
    runSlice();
    schedule();
  } catch (error) {
    listener.crash(String(error));
  }
};

function schedule(): void {
  if (scheduled || jobs.length === 0) return;
  scheduled = true;
  loop.port2.postMessage(null);
}

function runSlice(): void {
  const highest = Math.max(...jobs.map(({ priority }) => priority));
  const job = jobs.find(({ priority }) => priority === highest);
  if (!job) return;
  const step: Step = JSON.parse(service.step(job.id));
  jobs = jobs.filter((other) => other !== job);
  if (!step.done) jobs.push(job);
  report(job, step);
}

/** The first answer and the last go out at once; those in between are thinned out. */
function report(job: Job, step: Step): void {
  const now = performance.now();
  const first = step.answer && !job.answered;
  job.unreported = step.answer ?? job.unreported;
  if (!step.done && !first && now - job.reportedAt < REPORT_EVERY_MS) return;
  listener.step(job.id, { ...step, answer: job.unreported });
  job.answered ||= job.unreported !== undefined;
  job.unreported = undefined;
  job.reportedAt = now;
}

const api = {
  async boot(site: string, events: Listener): Promise<void> {
    listener = events;
    service = await bootPython(site, (share) => listener.progress(share));
  },

  start(id: number, request: Request): void {
    service.start(id, JSON.stringify(request));
    const priority = PRIORITIES[request.type];
    jobs.push({ id, priority, answered: false, reportedAt: 0, unreported: undefined });
    schedule();
  },

  cancel(id: number): void {
    if (!jobs.some((job) => job.id === id)) return;
    jobs = jobs.filter((job) => job.id !== id);
    service.cancel(id);
  },
};

export type WorkerApi = typeof api;

expose(api);
