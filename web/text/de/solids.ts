import type { solids as english } from "../en/solids";
import { briefName, type Labelled } from "../formats";
import { COLOURS, list, subject, subjects } from "./phrases";

const named = (pieces: Labelled[]) =>
  pieces.length > 2 ? list(pieces.map((one) => briefName(one, COLOURS))) : subjects(pieces);

export const solids: typeof english = {
  way: (index, count) => `Lage ${index + 1}/${count}`,
  noWay: "Passt nirgends",
  view: "Der Körper. Ziehe oder nutze die Pfeiltasten, um ihn zu drehen.",
  spread: "Zerlegen",
  peel: "Eine Ebene abheben",
  unpeel: "Eine Ebene zurücklegen",
  unpeelAll: "Alle Ebenen zurücklegen",
  layers: (shown, all) => `Ebenen ${shown}/${all}`,
  flat: "Ebenen zeigen",
  play: "Aufbauen",
  pause: "Pause",
  add: "Ein Teil dazulegen",
  takeOff: "Ein Teil abnehmen",
  start: "Der Anfang",
  lift: (pieces) =>
    `So geht es nicht hinein: Hebe ${named(pieces)} ab und setze alles zusammen ein.`,
  hold: "Halte es fest, sonst fällt es.",
  awkward: "Manche Teile musst du halten oder zusammen einsetzen. Die Schritte sagen, welche.",
  unchecked: "Bei so vielen Teilen haben wir nicht geprüft, ob sich jedes einschieben lässt.",
  step: (count, all, piece) => `${count} von ${all}: ${subject(piece)}`,
};
