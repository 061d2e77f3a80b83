import type { PipsPuzzle, Position } from "../../generated/messages";
import type { Family } from "../family";

export const series: Family<PipsPuzzle>["series"] = {
  pips: {
    generators: ["pips"],
    tint: "#2f86d6",
    knownAs: "pips number dominoes",
    holds: () => true,
    size: ({ dominoes }) => dominoes.length,
  },
};

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** `ROW/ROW/…:RULE/RULE/…:DOMINO/DOMINO/…`, with the rules of the regions a, b, c and so on. */
export function fromBank(fields: string[]): Position {
  const [rows, rules, dominoes] = fields.map((field) => field.split("/"));
  const puzzle: PipsPuzzle = {
    kind: "pips",
    regions: rows.map((row) => [...row]),
    rules: Object.fromEntries(rules.map((rule, at) => [LETTERS[at], rule])),
    dominoes: dominoes.map((domino) => [...domino].map(Number)),
  };
  return { puzzle, given: [], moves: [] };
}
