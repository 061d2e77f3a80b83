import type { EdgesPuzzle, Position } from "../../generated/messages";
import type { Family } from "../family";

export const series: Family<EdgesPuzzle>["series"] = {
  edges: {
    generators: ["edges"],
    tint: "#e2604f",
    knownAs: "edges tiles tetravex",
    perPage: 2,
    holds: () => true,
    size: ({ rows }) => rows,
  },
};

/** `MATCH:TILE/TILE/…:GIVEN/GIVEN/…`, where a given is `row,column,tile,turn`. */
export function fromBank([match, box, givens]: string[]): Position {
  const tiles = box.split("/").map((tile) => [...tile]);
  const side = Math.sqrt(tiles.length);
  const puzzle: EdgesPuzzle = {
    kind: "edges",
    rows: side,
    columns: side,
    match: match as EdgesPuzzle["match"],
    turns: "rotate",
    border: null,
    tiles,
  };
  const given = (givens ? givens.split("/") : []).map((each) => {
    const [row, column, tile, turn] = each.split(",").map(Number);
    return { cell: [row, column], tile, turn };
  });
  return { puzzle, given, moves: [] };
}
