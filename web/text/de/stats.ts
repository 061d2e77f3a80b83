import type { stats as english } from "../en/stats";
import { number } from "./phrases";

export const stats: typeof english = {
  dailies: "Rätsel des Tages",
  endless: "Endlos",
  collection: "Die Sammlung",
  madeToOrder: "Nach Wunsch",
  solved: "Gelöst",
  streak: "Serie",
  longest: "Längste",
  best: "Bestzeit",
  usual: "Üblich",
  count: (solved) => `${number(solved)} gelöst`,
  none: "Löse eins, dann steht hier deine Zeit.",
  kept: "All das bleibt auf deinem Gerät und kommt mit in die Sicherung.",
};
