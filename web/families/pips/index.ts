import type { DominoMove, PipsPuzzle } from "../../generated/messages";
import type { Family } from "../family";
import { art } from "./art";
import { fromBank, series } from "./banked";
import { failures, insights } from "./insights";
import { LazyTable } from "./LazyTable";
import { noteLooks } from "./noteLooks";
import { piecesOf } from "./pieces";
import { rules } from "./rules";
import { link, schema } from "./schema";
import { words } from "./words";

const loadDesk = () => import("./desk");

export const pips: Family<PipsPuzzle, DominoMove> = {
  rules,
  schema,
  link,
  fromBank,
  series,
  art,
  words,
  insights,
  guide: [
    "one_fit",
    "lone_pair",
    "one_sum",
    "equal_count",
    "no_match",
    "few_fit",
    "odd_split",
    "few_sums",
    "spoken_for",
    "sum_limits",
    "only_homes",
    "taken",
    "pip_total",
    "suppose",
  ],
  failures,
  notes: noteLooks,
  Table: LazyTable,
  pieces: piecesOf,
  search: {
    isUntagged: true,
    rim: 0.4,
    clashes: (_puzzle, _moves, _cell, cells) => [{ code: "broken_rule", cells, isWhole: true }],
  },
  loadDesk,
  loadCorrector: loadDesk,
};
