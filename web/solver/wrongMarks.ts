import type { Status } from "../generated/messages";

/** The crosses and notes that keep the player from every solution. */
export type WrongMarks = Pick<Status, "wrong_crosses" | "wrong_notes">;

export type MarkCounts = [crosses: number, notes: number];

/** Null if nothing is wrong. */
export function countWrong(answer?: WrongMarks | null): MarkCounts | null {
  const { wrong_crosses = [], wrong_notes = [] } = answer ?? {};
  const [crosses, notes] = [wrong_crosses.length, wrong_notes.length];
  return crosses + notes > 0 ? [crosses, notes] : null;
}
