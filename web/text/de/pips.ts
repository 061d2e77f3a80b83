import type * as en from "../en/pips";
import { cell, cells, counted } from "./phrases";

export const pips: typeof en.pips = {
  name: "Zahlendomino",
  rules: "Lege alle Steine. Ein Schild nennt die Summe seiner Region.",
  signs: { equal: "„=“: alle gleich.", different: "„≠“: alle verschieden." },
  size: (dominoes) => counted(dominoes, "Stein", "Steine"),
  firstTime: "Zieh einen Stein hinein. Doppeltippen dreht ihn.",
  help: [
    "Ein Schild wie <5 oder >5 verlangt weniger oder mehr als diese Summe. Auf ein gepunktetes Feld darf jede Zahl.",
    "Der weiße Teil eines Schilds zeigt die bisherige Summe, und einen Haken, sobald die Regel erfüllt ist.",
    "Zieh einen Stein aufs Brett, oder drücke ihn und dann ein Feld. Drücke einen gelegten Stein, um ihn aufzunehmen.",
    "Zum Drehen drücke den Stein in der Ablage noch einmal. Auf dem Brett nimm „Drehen“ oder die rechte Maustaste: Er schwenkt um eine Hälfte, oder seine Enden tauschen die Plätze.",
  ],

  domino: ([first, second]) => `Stein ${first}–${second}`,
  theDomino: ([first, second]) => `Stein ${first}–${second}`,
  theRegion: (rule, at) => `Region „${rule}“${at ? ` (${cell(at)})` : ""}`,

  reasons: {
    broken: {
      sum: (target) => `Die markierte Region muss ${target} ergeben.`,
      less: (target) => `Die markierte Region muss weniger als ${target} ergeben.`,
      more: (target) => `Die markierte Region muss mehr als ${target} ergeben.`,
      equal: () => "In der markierten Region müssen alle Zahlen gleich sein.",
      different: () => "In der markierten Region müssen alle Zahlen verschieden sein.",
    },
    unfillable: "Die übrigen Steine können die Regel der markierten Region nicht erfüllen.",
    area: (free, halves) =>
      `Das Brett hat ${counted(free, "freies Feld", "freie Felder")}, die übrigen Steine bedecken aber ${halves}.`,
    odd: (count) =>
      count === 1
        ? "Das markierte Feld hat keinen freien Nachbarn."
        : `Steine können die markierte Lücke nicht füllen: ${count} Felder sind eine ungerade Zahl.`,
    off_board: "Ein Stein liegt außerhalb des Bretts.",
    overlap: "Zwei Steine überlappen sich.",
    wrong_shape: "Die Hälften eines Steins berühren sich nicht.",
    too_many: "Einen Stein wie den markierten gibt es nicht mehr.",
  },

  lying: ([first, second], isUpright) =>
    `Stein mit ${first} ${isUpright ? "über" : "links von"} ${second}`,
  sides: ["linke", "rechte", "obere", "untere"],
  half: (number, side, domino) => `${number}, ${side} Hälfte von ${domino}`,
  noRule: "keine Regel",
  demands: {
    sum: (target) => `Summe ${target}`,
    less: (target) => `Summe unter ${target}`,
    more: (target) => `Summe über ${target}`,
    equal: () => "alle gleich",
    different: () => "alle verschieden",
  },
  states: { met: "erfüllt", broken: "verletzt" },
  total: (total) => `bisher ${total}`,
  holds: (numbers) => `enthält ${numbers.join(" und ")}`,
  empty: (count) => `noch ${cells(count)} frei`,
};
