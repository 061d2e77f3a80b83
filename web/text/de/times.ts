import type { times as english } from "../en/times";
import { clock } from "../formats";

export const times: typeof english = {
  took: (seconds) => `Deine Zeit: ${clock(seconds)}`,
  best: (best) => `Bestzeit: ${clock(best)}`,
  against: (seconds, best) => `${clock(seconds)} (Bestzeit: ${clock(best)})`,
  helped: (seconds) => `${clock(seconds)}, mit etwas Hilfe`,
  record: (seconds) => `${clock(seconds)}, neue Bestzeit!`,
};
