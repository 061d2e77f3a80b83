import type { Format } from "./store";

export const EXERCISE_KEY = "promising.exercise.v1";
export const PROGRAM_PREFIX = "promising.program.v1.";
/** What Start over has put aside. */
export const DISCARDED_PREFIX = "promising.discarded.v1.";
export const CODE_KEYS = [EXERCISE_KEY, PROGRAM_PREFIX, DISCARDED_PREFIX];

/** The first code, with the other below it as comments. */
export function joinedCode(code: string, other: string): string {
  const comments = other.replace(/^/gm, "# ");
  return code.includes(other) || code.includes(comments) ? code : `${code}\n\n${comments}`;
}

export const CODE_FORMAT: Format<{ code: string }> = {
  isSound: (value): value is { code: string } => typeof Object(value).code === "string",
  merge: (here, brought) => ({ code: joinedCode(here.code, brought.code) }),
};
