import { isDark } from "../../board/colourNames";
import { SOFT_COLOURS, softColour } from "../../board/palette";
import type { Cell, QueensPuzzle } from "../../generated/messages";
import { regionNames } from "./rules";

// The names that ask for each of `SOFT_COLOURS`, in its order.
const REGION_NAMES = [
  "gold amber",
  "blue 🟦 🔵 💙",
  "red 🟥 🔴 ❤️",
  "teal mint",
  "purple violet 🟪 🟣 💜",
  "lime",
  "pink 🩷",
  "white grey gray ⬜ ⚪ 🤍",
  "orange 🟧 🟠 🧡",
  "cyan",
  "brown 🟫 🟤 🤎",
  "green 🟩 🟢 💚",
  "indigo",
  "yellow 🟨 🟡 💛",
  "magenta",
  "turquoise",
  "peach beige",
  "olive",
  "lavender",
  "black ⬛ ⚫ 🖤",
];

/** A region named for a colour gets that colour, so that a pasted board looks like its source. */
function stockColours(names: string[]): string[] {
  const plain = (name: string) => name.toLowerCase().replaceAll("\ufe0f", "");
  const wishes = names.map((name) =>
    REGION_NAMES.findIndex((words) => plain(words).split(" ").includes(plain(name))),
  );
  const spare = SOFT_COLOURS.filter((_, index) => !wishes.includes(index));
  return wishes.map((wish, at) =>
    wish >= 0 && wishes.indexOf(wish) === at
      ? SOFT_COLOURS[wish]
      : (spare.shift() ?? softColour(at)),
  );
}

/** Unlike plain indexing, this is safe for a region called "constructor". */
export const ownColour = ({ colours = {} }: QueensPuzzle, name: string): string | undefined =>
  Object.hasOwn(colours, name) ? colours[name] : undefined;

/** In the order of `regionNames`. */
export function regionColours(puzzle: QueensPuzzle): string[] {
  const names = regionNames(puzzle);
  return stockColours(names).map((stock, at) => ownColour(puzzle, names[at]) ?? stock);
}

/** Whether a square needs light ink. Only a puzzle's own colours can be dark. */
export function isDarkAt(puzzle: QueensPuzzle, [row, column]: Cell): boolean {
  const colour = ownColour(puzzle, puzzle.regions?.[row]?.[column] ?? "");
  return colour !== undefined && isDark(colour);
}

/** Without the colours of regions that are gone. */
export function withoutStrayColours(puzzle: QueensPuzzle): QueensPuzzle {
  const { colours, ...plain } = puzzle;
  if (!colours) return puzzle;
  const names = regionNames(puzzle);
  const kept = Object.entries(colours).filter(([name]) => names.includes(name));
  return kept.length > 0 ? { ...plain, colours: Object.fromEntries(kept) } : plain;
}
