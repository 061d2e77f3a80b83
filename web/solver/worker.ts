/** Shares the one Python interpreter between the open requests, a slice at a time. */

import { expose } from "comlink";
import type { Slice } from "../generated/messages";
import type { Listener, Request, WorkerApi } from "./protocol";
import { bootPython, type Service } from "./python";

interface Job {
  id: number;
  priority: number;
  answered: boolean;
  reportedAt: number;
  unreported: Slice["answer"];
}

const REPORT_EVERY_MS = 100;

// The highest number runs first. The player is waiting for any answer that is not listed here.
// Those of 1 update the screen as they come. The next puzzle is made while this one is played.
const AWAITED = 2;
const PRIORITIES: Partial<Record<Request["type"], number>> = {
  status: 1,
  heat: 1,
  count: 1,
  generate: 0,
};

let service: Service;
let listener: Listener;
let jobs: Job[] = [];
let scheduled = false;
let running = 0;
let callReportedAt = -Infinity;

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
  running = job.id;
  const slice: Slice = JSON.parse(service.step(job.id));
  jobs = jobs.filter((other) => other !== job);
  if (!slice.done) jobs.push(job);
  report(job, slice);
}

/** The first answer and the last go out at once; those in between are thinned out. */
function report(job: Job, slice: Slice): void {
  const now = performance.now();
  const first = slice.answer && !job.answered;
  job.unreported = slice.answer ?? job.unreported;
  if (!slice.done && !first && now - job.reportedAt < REPORT_EVERY_MS) return;
  listener.slice(job.id, { ...slice, answer: job.unreported });
  job.answered ||= job.unreported !== undefined;
  job.unreported = undefined;
  job.reportedAt = now;
  callReportedAt = -Infinity;
}

/** The page times a student's code from here, so neither our own work nor many calls add up. */
function reportCall(): void {
  const now = performance.now();
  if (now - callReportedAt < REPORT_EVERY_MS) return;
  callReportedAt = now;
  listener.calling(running);
}

const api: WorkerApi = {
  async boot(site, events) {
    listener = events;
    service = await bootPython(site, (share) => listener.progress(share), {
      on_call: reportCall,
      on_print: (text, isFirst) => void listener.printed(text, isFirst),
    });
  },

  start(id, request) {
    const { pixels, ...rest } = { pixels: undefined, ...request };
    service.start(id, JSON.stringify(rest), pixels);
    const priority = PRIORITIES[request.type] ?? AWAITED;
    jobs.push({ id, priority, answered: false, reportedAt: 0, unreported: undefined });
    schedule();
  },

  cancel(id) {
    if (!jobs.some((job) => job.id === id)) return;
    jobs = jobs.filter((job) => job.id !== id);
    service.cancel(id);
    callReportedAt = -Infinity;
  },
};

expose(api);
