import type { pipsEditor as english } from "../en/pipsEditor";
import { cells, counted } from "./phrases";

const WAYS = ["darüber", "rechts", "darunter", "links"];

const counts = (board: number, dominoes: number) =>
  `${cells(board)}, ${counted(dominoes, "Stein", "Steine")}`;

export const pipsEditor: typeof english = {
  keypad: "Tasten",
  keys: {
    "=": "Alle gleich",
    "!=": "Alle verschieden",
    "<": "Kleiner als",
    ">": "Größer als",
    noRule: "Keine Regel",
    erase: "Löschen",
  },
  cells: (count) => `${cells(count)} gewählt`,
  region: (count) => `Region mit ${counted(count, "Feld", "Feldern")}`,
  noCell: "kein Feld",
  chosen: "gewählt",
  dominoes: "Dominosteine",
  addDomino: "Stein hinzufügen",
  otherHalf: (first) => `${first}, und die andere Hälfte?`,

  lacks: {
    board: "Streiche über eine Region und tippe ihre Regel ein.",
    counts: (board, dominoes) => `${counts(board, dominoes)}.`,
    cells: "Jeder Stein braucht zwei Felder.",
    dominoes: "Zeichne weiter, oder tippe + und je Stein zwei Zahlen.",
    full: "Mehr Felder kann ein Brett nicht haben.",
  },

  picture: {
    how: "Stimmt ein Feld oder Stein nicht? Tippe darauf.",
    noSolution: "Keine Lösung. Ist etwas falsch gelesen?",
    doubts: (count) =>
      `${counted(count, "Stelle mit „?“ ist", "Stellen mit „?“ sind")} vielleicht falsch gelesen.`,
    doubtful: "vielleicht falsch gelesen",
    mismatch: (board, dominoes) =>
      `Gelesen: ${counts(board, dominoes)}. Jeder Stein braucht zwei Felder.`,
    itsRule: "Seine Regel",
    join: "Gehört zu",
    joinTo: (way, rule) => `Gehört zur Region ${WAYS[way]}: ${rule}`,
    split: "Trennen",
    noCell: "Hier ist kein Feld",
    pips: "Augen",
    lift: "Stein herunternehmen",
    lay: "Gelegten Stein ergänzen",
    layTo: (way) => `Ein Stein liegt hier und ${WAYS[way]}`,
    thisHalf: "Augen auf diesem Feld",
    thatHalf: (way) => `Augen auf dem Feld ${WAYS[way]}`,
    which: "Welcher Stein ist es?",
    remove: "Entfernen",
  },
};
