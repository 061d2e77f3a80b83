import type { Cell, QueenMove, QueensPuzzle } from "../../generated/messages";
import type { Controls, Words } from "../../table/describe";
import { toolKeys } from "../../table/describe";
import { text } from "../../text";
import { KEYS } from "../../ui/shortcuts";

// The hardest technique of each level, as in the coach's ladders.
const QUEENS_NEED = {
  easy: "one",
  medium: "emptying",
  hard: "two",
  expert: "moreOrWhatIf",
} as const;
const STARS_NEED = { easy: "one", medium: "two", hard: "more", expert: "whatIf" } as const;

const variantOf = ({ regions }: QueensPuzzle) => (regions ? "regions" : "queens");

function controls(puzzle: QueensPuzzle): Controls {
  const variant = variantOf(puzzle);
  const noting: Controls["keys"] = puzzle.regions
    ? [
        [KEYS.notes, text.notes.tool],
        ["Shift+←↑↓→", text.notes.sweep],
      ]
    : [];
  return puzzle.stars
    ? {
        lesson: ["stars", text.stars.firstTime],
        steps: (help) => [help.stars, ...help.regions.slice(1), text.notes.help],
        keys: [[KEYS.queen, text.stars.key], ...toolKeys("cross"), ...noting],
      }
    : {
        lesson: [variant, text.firstTime[variant]],
        steps: (help) => [...help[variant], ...(puzzle.regions ? [text.notes.help] : [])],
        keys: [...toolKeys("queen", "cross"), ...noting],
      };
}

/** The marked stars either all touch, or are all that crowd one row, column or region. */
function starClash(stars: number, cells: Cell[]): string {
  const [down, across] = [0, 1].map((axis) => {
    const places = cells.map((cell) => cell[axis]);
    return Math.max(...places) - Math.min(...places);
  });
  if (down <= 1 && across <= 1) return text.stars.touch;
  return text.stars.crowd(down === 0 ? "row" : across === 0 ? "column" : "region", stars);
}

export const words: Words<QueensPuzzle, QueenMove> = {
  name: (puzzle) =>
    puzzle.stars ? text.stars.name(puzzle.stars) : text.gallery.kinds[variantOf(puzzle)],
  rules: (puzzle) =>
    puzzle.stars ? text.stars.rules(puzzle.stars) : text.rules[variantOf(puzzle)],
  size: ({ size }) => text.play.sizeOption(size),
  level: ({ regions, stars }, level) =>
    !!regions && text.maker.needs[(stars ? STARS_NEED : QUEENS_NEED)[level]],
  controls,
  occupant: ({ stars }) => (stars ? text.stars.star : text.spoken.queen),
  inCell: ({ stars }) => (stars ? text.stars.inCell : text.spoken.queen),
  reason({ regions, stars }, { code, cells }) {
    if (code !== "attack") return false;
    if (stars) return starClash(stars, cells);
    const [a, b] = cells;
    if (!regions || !b) return text.queenClashes.attack;
    const gaps = [0, 1].map((axis) => Math.abs(a[axis] - b[axis]));
    const rule = gaps.includes(0) ? "line" : Math.max(...gaps) === 1 ? "touch" : "region";
    return text.queenClashes[rule];
  },
};
