/** The results that friends have sent, to be beaten. */
import * as v from "valibot";
import type { Daily } from "../catalog/daily";
import { digest } from "../core/digest";
import { choiceKind, count, type Kind } from "./kind";
import type { Store } from "./store";

const scoreSchema = v.object({
  seconds: count,
  hints: count,
  checked: v.boolean(),
  helped: v.optional(v.boolean()),
});

/** What a shared result tells of a win. */
export type Score = v.InferOutput<typeof scoreSchema>;

export const RIVAL: Kind<Score> = {
  key: "promising.rival.v1.",
  schema: scoreSchema,
  isArchived: true,
  merge: (here) => here,
};

/** A random text, by which this browser knows its own links. */
export const SENDER = choiceKind("promising.sender.v1");

const nameOf = ({ name, day }: Daily) => `${day}/${name}`;

export class Rivals {
  constructor(private readonly store: Store) {}

  recall(day: string): Promise<void> {
    return this.store.recall(day, [RIVAL]);
  }

  of(daily: Daily): Score | null {
    return this.store.slot(RIVAL, nameOf(daily)).read();
  }

  /** The latest link counts. */
  note(daily: Daily, score: Score): void {
    this.store.slot(RIVAL, nameOf(daily)).update(() => score);
  }

  /** What this browser's links of that day carry. It changes with the day, so it follows nobody about. */
  ownMark(day: string): string {
    const sender = this.store.slot(SENDER);
    if (!sender.read()) sender.update((known) => known ?? Math.random().toString(36).slice(2));
    return digest(`${sender.read()}/${day}`).split("-")[1];
  }
}
