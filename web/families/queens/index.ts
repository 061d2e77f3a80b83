import { inReadingOrder } from "../../core/cells";
import type { QueenMove, QueensPuzzle } from "../../generated/messages";
import type { Family } from "../family";
import { art } from "./art";
import { fromBank, series } from "./banked";
import { noteLooks } from "./NoteTool";
import { rules } from "./rules";
import { link, schema } from "./schema";
import { squares } from "./squares";
import { QueensTable } from "./Table";
import { words } from "./words";

export const queens: Family<QueensPuzzle, QueenMove> = {
  rules,
  schema,
  link,
  fromBank,
  series,
  art,
  words,
  squares,
  notes: noteLooks,
  guide: [
    "only",
    "confined",
    "starves",
    "no_way",
    "every_way",
    "blocks",
    "squeeze",
    "spill",
    "chain",
    "long_chain",
  ],
  joins: ({ rule, needs }) => rule === "starves" && needs === 1,
  failures: ["too_few", "too_many"],
  Table: QueensTable,
  search: {
    byLines: true,
    stars: ({ stars }) => stars,
    rim: 0.4,
    clashes: (_puzzle, _moves, cell, culprits) => [
      {
        code: culprits.length > 0 ? "attack" : "overlap",
        cells: inReadingOrder([cell, ...culprits]),
      },
    ],
  },
  fitsPuzzLink: ({ regions, blocked }, given) => !!regions && blocked.length + given.length === 0,
  loadDesk: () => import("./desk"),
  loadCorrector: () => import("./corrector"),
};
