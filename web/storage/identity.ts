/** Tells whether two stored things are the same, however each came to be written. */

import { digest } from "../core/digest";
import type { Position } from "../generated/messages";

/** The fields whose lists are sets: rubbing a cell out and drawing it again changes nothing. */
const UNORDERED = ["board", "blocked", "cells", "pieces", "given"];

/** Stored keys hold its digest, so it may never change. */
export function canonical(value: unknown, field = ""): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => canonical(item));
    return `[${UNORDERED.includes(field) ? items.sort() : items}]`;
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, part]) => `${name}:${canonical(part, name)}`);
  return `{${fields.sort()}}`;
}

export type Start = Pick<Position, "puzzle" | "given">;

/** No solution depends on these. A board already lacks its blockers' cells. */
const LOOKS = ["colours", "beads", "labels", "blockers", "choices"];

/** Looks are left out: two pictures of one board differ a little in their colours. */
export function hashOf({ puzzle, given }: Start): string {
  const plain = Object.fromEntries(Object.entries(puzzle).filter(([key]) => !LOOKS.includes(key)));
  return digest(canonical({ puzzle: plain, given }));
}

/** Names an own puzzle among the solved ones. A copy shares the mark, and an edit ends it. */
export const ownMark = (start: Start): string => `own/${hashOf(start)}`;
