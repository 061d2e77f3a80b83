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
};
