import type { Chapters, seriesWords as english } from "../en/series";

const ofRegions: Chapters = {
  "locked-two": [
    "Zwei eingesperrt",
    "Zwei Regionen in zwei Reihen brauchen die Reihen auf, zwei Reihen in zwei Regionen die Regionen.",
  ],
  "locked-many": [
    "Viele eingesperrt",
    "Drei oder mehr Regionen in ebenso vielen Reihen brauchen sie alle auf.",
  ],
  "what-if": [
    "Was wäre, wenn",
    "Probiere ein Feld im Kopf und denk weiter. Geht etwas schief, streiche es.",
  ],
};

const ofPieces: Chapters = {
  only: ["Einzige Wahl", "Suche ein Feld, das sich nur auf eine Art füllen lässt."],
  "only-place": ["Einziger Platz", "Suche ein Teil, das nur an eine Stelle passt."],
  "others-fail": [
    "Ausschluss",
    "Probiere jeden Zug für eine Stelle. Scheitern alle bis auf einen sofort, nimm diesen.",
  ],
  "look-ahead": [
    "Vorausdenken",
    "Denk jede Wahl ein paar Züge weiter. Nimm die, die nicht stecken bleibt.",
  ],
};

export const seriesWords: typeof english = {
  regions: {
    name: "Damen",
    daily: "Tages-Damen",
    nextToday: "Als Nächstes: Damen von heute",
    chapters: {
      only: [
        "Einzige Wahl",
        "Hat eine Region, Zeile oder Spalte nur noch ein Feld, gehört die Dame dorthin.",
      ],
      locked: [
        "Eingesperrt",
        "Eine Region in nur einer Reihe braucht die Reihe auf, eine Reihe in nur einer Region die Region.",
      ],
      ways: [
        "Zu nah",
        "Ließe eine Dame einer Region oder Reihe kein sicheres Feld, kann sie dort nicht stehen.",
      ],
      ...ofRegions,
    },
  },
  stars: {
    name: "Zwei Sterne",
    daily: "Tages-Sterne",
    nextToday: "Als Nächstes: Sterne von heute",
    chapters: {
      blocks: [
        "Blöcke",
        "Ein 2×2-Block fasst nur einen Stern. Passt eine Region in zwei Blöcke, bekommt jeder einen.",
      ],
      ways: [
        "Was passt?",
        "In eine kleine Region passen zwei Sterne nur auf wenige Arten. Was haben sie gemeinsam?",
      ],
      "two-lines": [
        "Blöcke in zwei Reihen",
        "Ein 2×2-Block fasst nur einen Stern. Haben zwei Reihen vier Blöcke, bekommt jeder einen.",
      ],
      squeeze: [
        "Engpass",
        "Zähle, was die anderen Regionen einigen Reihen liefern können. Die letzte stellt den Rest.",
      ],
      ...ofRegions,
    },
  },
  tiles: {
    name: "Teile",
    daily: "Tages-Teile",
    nextToday: "Als Nächstes: Teile von heute",
    chapters: ofPieces,
  },
  edges: {
    name: "Legespiel",
    daily: "Tages-Legespiel",
    nextToday: "Als Nächstes: Legespiel von heute",
    chapters: ofPieces,
  },
  pips: {
    name: "Domino",
    daily: "Tages-Domino",
    nextToday: "Als Nächstes: Domino von heute",
    chapters: {
      "one-fit": [
        "Nur einer passt",
        "Suche ein Feld, auf das nur ein Stein passt, oder einen Stein mit nur einem Platz.",
      ],
      "lone-pair": [
        "Kein anderer Partner",
        "Hat ein Feld nur einen freien Nachbarn, liegt auf beiden derselbe Stein.",
      ],
      "one-sum": [
        "Nur eine Summe",
        "Welche Hälften im Vorrat ergeben die Summe der Region? Vielleicht geht es nur auf eine Art.",
      ],
      "equal-count": [
        "Genug Hälften",
        "Eine Region mit lauter gleichen Zahlen braucht eine Zahl, die oft genug vorkommt.",
      ],
      "no-match": [
        "Kein Stein dorthin",
        "Passt zu einem Nachbarn hin kein Stein, gehört das Feld mit einem anderen zusammen.",
      ],
      "few-fit": [
        "Was auch passt",
        "Passen nur wenige Steine an eine Stelle, sieh nach, was sie gemeinsam haben.",
      ],
      "odd-split": [
        "Ungerader Rest",
        "Ein Stein darf keine ungerade Zahl von Feldern abschneiden.",
      ],
      "few-sums": [
        "Wenige Summen",
        "Zähle auf, wie die Summe entstehen kann. Eine Zahl, die nie vorkommt, bleibt draußen.",
      ],
      "spoken-for": [
        "Schon vergeben",
        "Werden alle Hälften einer Zahl gebraucht, bekommt kein anderes Feld eine.",
      ],
      "only-homes": [
        "Nirgends sonst",
        "Hat eine Zahl nur so viele Felder wie Hälften, bekommt jedes dieser Felder eine.",
      ],
      taken: [
        "Anderswo gebraucht",
        "Ein Stein, ohne den einige Felder nicht auskommen, kann nirgends sonst liegen.",
      ],
      "pip-total": [
        "Alle Augen",
        "Zähle alle Augen im Vorrat und zieh die Summen ab. Der Rest liegt auf den übrigen Feldern.",
      ],
      suppose: [
        "Was wäre, wenn",
        "Probiere einen Stein im Kopf und denk weiter. Geht etwas schief, liegt er nicht dort.",
      ],
    },
  },
};
