import type { Position, QueensPuzzle } from "../../generated/messages";
import type { Family } from "../family";

export const series: Family<QueensPuzzle>["series"] = {
  regions: {
    generators: ["regions", "queens"],
    tint: "#8b5fd6",
    knownAs: "queens linkedin",
    holds: ({ regions, stars }) => !!regions && !stars,
    size: ({ size }) => size,
  },
  stars: {
    generators: ["two-stars", "three-stars"],
    tint: "#dd9a12",
    knownAs: "star battle two not touch",
    holds: ({ stars }) => !!stars,
    size: ({ size }) => size,
  },
};

/** `STARS:ROW/ROW/…`, with a letter for each cell's region. */
export function fromBank([count, rows]: string[]): Position {
  const regions = rows.split("/").map((row) => [...row]);
  const stars = Number(count);
  return {
    puzzle: {
      kind: "queens",
      size: regions.length,
      blocked: [],
      regions,
      ...(stars > 1 && { stars }),
    },
    given: [],
    moves: [],
  };
}
