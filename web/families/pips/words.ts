import { hasCell, sameCell } from "../../core/cells";
import type { Cell, DominoMove, PipsPuzzle, Reason } from "../../generated/messages";
import type { Words } from "../../table/describe";
import { flatControls, listFacts } from "../../table/describe";
import { pips, pipsHints, text } from "../../text";
import { isUpright, pipsOf } from "./dominoes";
import { isAboutTheSum, regionsOf, type Standing, standings } from "./regions";

function describeStanding({ name, cells, rule, numbers, total, state }: Standing): string {
  const empty = cells.length - numbers.length;
  const held = isAboutTheSum(rule) ? pips.total(total) : pips.holds([...new Set(numbers)]);
  return listFacts([
    text.spoken.region(name),
    pips.demands[rule.test](rule.target),
    (state === "met" || state === "broken") && pips.states[state],
    state !== "empty" && held,
    empty > 0 && pips.empty(empty),
  ]);
}

const standingsAt = (puzzle: PipsPuzzle, cells: Cell[], placed: DominoMove[]) =>
  standings(puzzle, placed).filter((region) => cells.some((cell) => hasCell(region.cells, cell)));

/** How the regions of these cells stand. */
export const describeRegions = (puzzle: PipsPuzzle, cells: Cell[], placed: DominoMove[]): string =>
  standingsAt(puzzle, cells, placed).map(describeStanding).join("; ");

function reason(puzzle: PipsPuzzle, { code, cells, subject, numbers = [] }: Reason) {
  const { reasons } = pips;
  switch (code) {
    case "broken_rule": {
      const [region] = standingsAt(puzzle, cells, []);
      return reasons.broken[region.rule.test](region.rule.target);
    }
    case "no_option":
    case "exhausted":
      return subject?.kind === "region" && reasons.unfillable;
    case "area":
      return reasons.area(numbers[0], numbers[1]);
    case "pocket":
      return cells.length % 2 === 1 && reasons.odd(cells.length);
    case "colours":
      return text.dominoColours(numbers);
    case "off_board":
    case "overlap":
    case "wrong_shape":
    case "too_many":
      return reasons[code];
    default:
      return false;
  }
}

export const words: Words<PipsPuzzle, DominoMove> = {
  name: () => pips.name,
  rules(puzzle) {
    const tests = regionsOf(puzzle).map(({ rule }) => rule.test);
    const signs = (["equal", "different"] as const).filter((test) => tests.includes(test));
    return text.spoken.sentences([pips.rules, ...signs.map((test) => pips.signs[test])]);
  },
  size: ({ dominoes }) => pips.size(dominoes.length),
  controls: () => ({
    keys: [...flatControls("rotate").keys, ["0–9", pipsHints.notes.typed]],
    lesson: ["pips", pips.firstTime],
    steps: () => [...pips.help, pipsHints.notes.help],
  }),
  advise: (move) => pipsHints.put(move.pips),
  occupant: (_, move) => pips.domino(move.pips),
  inCell(_, { cells, pips: numbers }, cell) {
    const half = Number(sameCell(cells[1], cell));
    const side = pips.sides[2 * Number(isUpright(cells)) + half];
    return pips.half(numbers[half], side, pips.domino(numbers));
  },
  region: (puzzle, cell, placed) => describeRegions(puzzle, [cell], placed) || pips.noRule,
  subject(puzzle, { kind, name }) {
    if (kind === "piece") return pips.theDomino(pipsOf(name));
    if (kind !== "region") return false;
    const regions = regionsOf(puzzle);
    const rule = puzzle.rules[name];
    const isOnly = regions.every(
      (other) => other.name === name || puzzle.rules[other.name] !== rule,
    );
    const first = regions.find((region) => region.name === name)?.cells[0];
    return pips.theRegion(rule.replace("!=", "≠"), isOnly ? undefined : first);
  },
  reason,
};
