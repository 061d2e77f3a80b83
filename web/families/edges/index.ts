import type { EdgesPuzzle, TileMove } from "../../generated/messages";
import type { Family } from "../family";
import { art } from "./art";
import { fromBank, series } from "./banked";
import { insights, needs } from "./insights";
import { piecesOf } from "./pieces";
import { rules } from "./rules";
import { link, schema } from "./schema";
import { EdgesTable } from "./Table";
import { words } from "./words";

export const edges: Family<EdgesPuzzle, TileMove> = {
  rules,
  schema,
  link,
  fromBank,
  series,
  art,
  words,
  insights,
  guide: ["partner", "outwards"],
  failures: ["no_partner"],
  needs,
  Table: EdgesTable,
  pieces: piecesOf,
  search: { rim: 0, clashes: rules.clashes },
  loadDesk: () => import("./desk"),
};
