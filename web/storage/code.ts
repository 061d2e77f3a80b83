/** A student's code. */
import * as v from "valibot";
import type { Kind } from "./kind";

/** The first code, with the other below it as comments. */
export function joinedCode(code: string, other: string): string {
  const comments = other.replace(/^/gm, "# ");
  return code.includes(other) || code.includes(comments) ? code : `${code}\n\n${comments}`;
}

const codeKind = (key: string): Kind<{ code: string }> => ({
  key,
  schema: v.object({ code: v.string() }),
  merge: (here, brought) => ({ code: joinedCode(here.code, brought.code) }),
  isWork: true,
});

export const EXERCISE = codeKind("promising.exercise.v1");
export const PROGRAM = codeKind("promising.program.v1.");
/** The one text that Start over used to keep. It is only read. */
export const DISCARDED_CODE = codeKind("promising.discarded.v1.");
/** All that Start over has put aside, the latest first. */
export const EARLIER_CODE: Kind<string[]> = {
  key: "promising.discarded.v2.",
  schema: v.array(v.string()),
  merge: (here, brought) => [...new Set([...here, ...brought])],
  isWork: true,
};
