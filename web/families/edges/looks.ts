import { SOFT_COLOURS, softColour } from "../../board/palette";
import type { EdgesPuzzle } from "../../generated/messages";
import { CREATURES, type Creature } from "./creatures";

/**
 * Drawn against an edge at y = 0, symmetric, so that two that match make one figure. Each has an
 * outline of its own, and so needs no colour.
 */
export const MOTIFS = {
  circle: "M-27 0A27 27 0 0 0 27 0",
  diamond: "M-30 0 0 32 30 0",
  stripes: "M-27 0V17H-15V0M-6 0V30H6V0M15 0V17H27V0",
  star: "M-16 0-29 17-8 14 0 34 8 14 29 17 16 0",
  square: "M-22 0V23H22V0",
  ring: "M-29 0A29 29 0 0 0 29 0H15A15 15 0 0 1-15 0Z",
  cross: "M-12 0-26 15-14 27 0 12 14 27 26 15 12 0",
  dots: "M-21 13a8 8 0 1 0 16 0 8 8 0 1 0-16 0M5 13a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
};

export type Motif = keyof typeof MOTIFS;

export type EdgeLook =
  | { style: "creature"; creature: Creature; half: "head" | "tail" }
  | { style: "motif"; motif: Motif; colour: string }
  | { style: "text"; text: string; colour: string }
  | { style: "border" };

const creatures = Object.keys(CREATURES) as Creature[];
const motifs = Object.keys(MOTIFS) as Motif[];

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/**
 * A letter or a number has one look, whichever others are in use. Other labels, such as words, are
 * counted in order, and get pictures if there are enough to tell them all apart.
 */
export function edgeLooks({ tiles, match, border }: EdgesPuzzle): (label: string) => EdgeLook {
  const isPaired = match === "opposite";
  const familyOf = (label: string) => (isPaired ? label.toLowerCase() : label);
  // The border label takes the look of the frame that it must meet.
  const inner = tiles.flat().filter((label) => label && label !== border);
  const families = [...new Set(inner.map(familyOf))].sort();
  const areAll = (pattern: RegExp) => families.every((family) => pattern.test(family));
  const letters = [...(areAll(/^[A-Z]$/) ? LETTERS.toUpperCase() : LETTERS)];
  const pictures = (isPaired ? creatures : motifs).length;
  const areWords =
    families.length <= pictures &&
    areAll(/^\p{L}+$/u) &&
    !families.every((family) => letters.includes(family));

  function placeOf(family: string): [index: number, mayHavePicture: boolean] {
    if (/^\d{1,3}$/.test(family)) return [Number(family) + SOFT_COLOURS.length - 1, false];
    if (areWords || !letters.includes(family)) return [families.indexOf(family), areWords];
    return [letters.indexOf(family), true];
  }

  return (label) => {
    if (label === border) return { style: "border" };
    const [index, mayHavePicture] = placeOf(familyOf(label));
    const colour = softColour(index);
    if (!mayHavePicture || index >= pictures) return { style: "text", text: label, colour };
    if (!isPaired) return { style: "motif", motif: motifs[index], colour };
    const half = label === familyOf(label) ? "tail" : "head";
    return { style: "creature", creature: creatures[index], half };
  };
}
