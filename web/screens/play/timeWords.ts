import { times } from "../../text/times";

export interface Win {
  seconds: number;
  /** The best time before it. */
  toBeat: number | null;
  helped?: boolean;
}

/** With no `win`, the board was solved before it was opened. */
export function sayTime(win: Win | null | undefined, best: number | null): string | undefined {
  if (!win) return best === null ? undefined : times.best(best);
  const { seconds, toBeat, helped } = win;
  if (helped) return times.helped(seconds);
  if (toBeat === null) return times.took(seconds);
  return seconds < toBeat ? times.record(seconds) : times.against(seconds, toBeat);
}
