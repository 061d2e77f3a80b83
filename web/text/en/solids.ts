import { briefName, type Labelled } from "../formats";
import { COLOURS, list, subject, subjects } from "./phrases";

const named = (pieces: Labelled[]) =>
  pieces.length > 2 ? list(pieces.map((one) => briefName(one, COLOURS))) : subjects(pieces);

export const solids = {
  way: (index: number, count: number) => `Way ${index + 1} of ${count}`,
  noWay: "It fits nowhere",
  view: "The solid. Drag, or use the arrow keys, to look around it.",
  spread: "Pull apart",
  peel: "Peel off a layer",
  unpeel: "Put a layer back",
  unpeelAll: "Put all layers back",
  layers: (shown: number, all: number) => `Layers ${shown}/${all}`,
  flat: "Flat layers",
  play: "Build it",
  pause: "Pause",
  add: "Add a piece",
  takeOff: "Take off a piece",
  start: "The start",
  lift: (pieces: Labelled[]) =>
    `It won’t slide in: lift ${named(pieces)}, and put them in together.`,
  hold: "Hold it, as it won’t stay up by itself.",
  awkward: "Some pieces must be held or go in together. The steps say which.",
  unchecked: "With so many pieces, we haven’t checked that each slides in.",
  step: (count: number, all: number, piece: Labelled) => `${count} of ${all}: ${subject(piece)}`,
};
