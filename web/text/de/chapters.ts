import type { chapters as english } from "../en/chapters";
import { plural } from "./phrases";

const shared = {
  "locked-two":
    "Liegen zwei Regionen in zwei Reihen, brauchen sie beide auf. Das gilt auch umgekehrt.",
  "locked-many": "Drei oder mehr Regionen in ebenso vielen Reihen brauchen sie alle auf.",
  "what-if": "Probiere ein Feld im Kopf und denk weiter. Geht etwas schief, streiche es.",
};
const pieces = {
  only: "Suche ein Feld, das sich nur auf eine Art füllen lässt.",
  "only-place": "Suche ein Teil, das nur an eine Stelle passt.",
  "others-fail":
    "Probiere jeden Zug für eine Stelle. Scheitern alle bis auf einen sofort, nimm diesen.",
  "look-ahead": "Denk jede Wahl ein paar Züge weiter. Nimm die, die nicht stecken bleibt.",
};

export const chapters: typeof english = {
  guided: "geführt",
  next: "Nächstes Kapitel",
  chapterDone: (next) => `Kapitel geschafft! Als Nächstes: ${next}.`,
  seriesDone: "Das war das letzte. Du kennst jetzt alle Kniffe!",
  ideas: {
    regions: {
      only: "Hat eine Region, Zeile oder Spalte nur noch ein Feld, gehört die Dame dorthin.",
      locked: "Liegt eine Region in einer Reihe, braucht sie diese auf. Das gilt auch umgekehrt.",
      ways: "Ließe eine Dame einer Region oder Reihe kein sicheres Feld, kann sie dort nicht stehen.",
      ...shared,
    },
    stars: {
      ways: "In eine kleine Region passen zwei Sterne nur auf wenige Arten. Was haben sie gemeinsam?",
      "two-lines":
        "Ein 2×2-Block fasst nur einen Stern. Haben zwei Reihen vier Blöcke, bekommt jeder einen.",
      squeeze:
        "Zähle, was die anderen Regionen einigen Reihen liefern können. Die letzte stellt den Rest.",
      ...shared,
    },
    tiles: pieces,
    edges: pieces,
  },
  guide: {
    twice: (count) => `Tippe zweimal auf ${plural(count, "das", "jedes")} markierte Feld.`,
    again: "Tippe noch einmal darauf.",
    cross: (count) => `Tippe zum Streichen auf ${plural(count, "den", "jeden")} Kreis.`,
    place: "Zieh das markierte Teil auf seinen Umriss.",
    left: "Es bleibt also nur dieser Zug.",
    out: "Dieses Feld bleibt also leer.",
    dots: "Punkte teilen Zeile, Spalte oder Region mit einer Dame, oder berühren sie.",
    astray: "So leider nicht. Nimm den Zug zurück, dann geht es weiter.",
    ahead: "Richtig, du bist schon weiter. Spiel weiter, oder nimm es zurück und sieh den Kniff.",
    yourTurn: "Jetzt du!",
    takeBack: "Zurücknehmen",
    on: "Weiter",
    skip: "Allein spielen",
  },
};
