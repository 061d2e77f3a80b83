import type { times as english } from "../en/times";
import { clock } from "../formats";

export const times: typeof english = {
  took: (seconds) => `Gelöst in ${clock(seconds)}.`,
  best: (seconds) => `Deine Bestzeit ist ${clock(seconds)}.`,
  record: "Neue Bestzeit!",
};
