/** A day's results, as the ending of a daily's address. `docs/storage.md` describes the form. */
import { digest } from "../../core/digest";
import type { Score } from "../../storage/rivals";

export interface SentResults {
  /** Who sent them, as far as the sender's own browser can tell. */
  mark: string;
  /** By series. A later release may have more of those. */
  scores: Record<string, Score>;
}

export type ResultFault = "damaged" | "newer";

const VERSION = 1;
const [CHECKED, HELPED] = [1, 2];

const ENDING = /^beat\/(\d+)\/([^/]*)/;
const ENTRY = /^([a-z]+)-(\d{1,9})-(\d{1,9})-([0-3])$/;

const checkOf = (day: string, fields: string[]) =>
  digest(`${day}/${fields.join(".")}`).split("-")[0];

export function writeResults(day: string, { mark, scores }: SentResults): string {
  const entries = Object.entries(scores).map(([name, { seconds, hints, checked, helped }]) =>
    [name, seconds, hints, (checked ? CHECKED : 0) + (helped ? HELPED : 0)].join("-"),
  );
  const fields = [mark, ...entries];
  return `beat/${VERSION}/${[...fields, checkOf(day, fields)].join(".")}/`;
}

/** What follows the last slash is ignored, since a chat may join its full stop to a link. */
export function readResults(day: string, ending: string): SentResults | ResultFault {
  const [, version, data = ""] = ENDING.exec(ending) ?? [];
  if (Number(version) > VERSION) return "newer";
  const fields = data.split(".");
  const check = fields.pop();
  if (Number(version) !== VERSION || check !== checkOf(day, fields)) return "damaged";
  const [mark, ...entries] = fields;
  const scores: SentResults["scores"] = {};
  for (const entry of entries) {
    const [, name, ...figures] = ENTRY.exec(entry) ?? [];
    if (!name) return "damaged";
    const [seconds, hints, help] = figures.map(Number);
    scores[name] = { seconds, hints, checked: !!(help & CHECKED), helped: !!(help & HELPED) };
  }
  return entries.length > 0 ? { mark, scores } : "damaged";
}
