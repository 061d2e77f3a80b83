import type { ColourName } from "../text/formats";

// Each name holds for the hues below its number, in degrees.
const HUES: [number, ColourName][] = [
  [18, "red"],
  [37, "orange"],
  [66, "yellow"],
  [100, "lightGreen"],
  [150, "green"],
  [185, "teal"],
  [245, "blue"],
  [295, "purple"],
  [345, "pink"],
];

const channels = (colour: string) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);

/** Whether dark ink on it would have less contrast than 4.5 to 1. */
export function isDark(colour: string): boolean {
  const [r, g, b] = channels(colour).map((value) => ((value + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b < 0.255;
}

/** What a player would call a colour, given as #rrggbb. */
export function colourName(colour: string): ColourName {
  const [r, g, b] = channels(colour);
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  const chroma = most - least;
  const neutral = most < 0.22 ? "black" : least > 0.93 ? "white" : "grey";
  if (chroma < 0.06) return neutral;
  const sector = most === r ? g - b : most === g ? b - r : r - g;
  const hue = (60 * (sector / chroma + 2 * [r, g, b].indexOf(most)) + 360) % 360;
  const name = HUES.find(([below]) => hue < below)?.[1] ?? "red";
  const isWarm = name === "orange" || name === "yellow";
  if (isWarm && chroma < 0.2 && most > 0.6) return "beige";
  // A faint tint shows only in a very light colour.
  if (chroma < 0.125 && most < 0.9) return neutral;
  if (name === "orange" && most < 0.8) return "brown";
  if (name === "yellow" && most < 0.7) return hue < 50 ? "brown" : "olive";
  if (name === "lightGreen" && most < 0.65) return hue < 80 ? "olive" : "green";
  if (name === "pink" && most < 0.6) return hue < 330 ? "purple" : "red";
  if (name === "red" && least > 0.7) return "pink";
  if (name === "red" && most < 0.65 && hue > 10 && hue < 18) return "brown";
  return name === "blue" && least > 0.7 ? "lightBlue" : name;
}

/** The colours that toys come in. The catalogue's toys use these. */
export const TOY_COLOURS: [ColourName, string][] = [
  ["darkRed", "#8f1d2c"],
  ["red", "#e0352f"],
  ["orange", "#f58a1f"],
  ["yellow", "#f7d731"],
  ["lightGreen", "#a5dc4a"],
  ["green", "#2e9e4f"],
  ["mint", "#8fe3bd"],
  ["teal", "#14a09a"],
  ["lightBlue", "#8fd3f4"],
  ["blue", "#2f6fd6"],
  ["darkBlue", "#23408e"],
  ["purple", "#8a4fc7"],
  ["magenta", "#d63aa8"],
  ["pink", "#f27fb4"],
  ["lightPink", "#f9c9d4"],
  ["beige", "#e3cba5"],
  ["brown", "#8a5a33"],
  ["white", "#f7f7f4"],
  ["grey", "#9a9da3"],
  ["black", "#26262b"],
];
