import type * as en from "../en/pips";
import { counted } from "./phrases";

export const pips: typeof en.pips = {
  name: "Zahlendomino",
  rules: "Lege alle Steine so, dass jede Region ihre Regel erfüllt.",
  size: (dominoes) => counted(dominoes, "Stein", "Steine"),
  firstTime: "Zieh einen Stein aufs Brett. Zweimal tippen dreht ihn.",
  domino: ([first, second]) => `Stein ${first}–${second}`,
  lying: ([first, second], isUpright) =>
    `Stein mit ${first} ${isUpright ? "über" : "links von"} ${second}`,
};
