import type { chapters as english } from "../en/chapters";
import { plural, subject } from "./phrases";

const shared = {
  "locked-two":
    "Zwei Regionen in zwei Reihen brauchen die Reihen auf, zwei Reihen in zwei Regionen die Regionen.",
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

const marked = (isTile: boolean) => (isTile ? "die markierte Karte" : "das markierte Teil");

export const chapters: typeof english = {
  guided: "geführt",
  next: "Nächstes Kapitel",
  chapterDone: (next) => `Kapitel geschafft! Als Nächstes: ${next}.`,
  seriesDone: "Das war das letzte. Du kennst jetzt alle Kniffe!",
  ideas: {
    regions: {
      only: "Hat eine Region, Zeile oder Spalte nur noch ein Feld, gehört die Dame dorthin.",
      locked:
        "Eine Region in nur einer Reihe braucht die Reihe auf, eine Reihe in nur einer Region die Region.",
      ways: "Ließe eine Dame einer Region oder Reihe kein sicheres Feld, kann sie dort nicht stehen.",
      ...shared,
    },
    stars: {
      blocks:
        "Ein 2×2-Block fasst nur einen Stern. Passt eine Region in zwei Blöcke, bekommt jeder einen.",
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
    place: (isTile) => `Zieh ${marked(isTile)} auf den Umriss.`,
    turnFirst: (isTile, flips) =>
      `Wähle ${isTile ? "die Karte" : "das Teil"} und ${flips ? "wende und " : ""}dreh ${isTile ? "sie" : "es"} erst passend.`,
    nearly: "Die Stelle stimmt, die Lage noch nicht.",
    turn: (mayFlip) => `Tippe auf „Drehen“${mayFlip ? " oder „Wenden“" : ""}, bis es passt.`,
    cell: "das markierte Feld",
    blocks: {
      room: "Sterne berühren sich nie. In einen 2×2-Block, oder einen Teil davon, passt also nur einer.",
      share: (about, needs) =>
        `${subject(about)} braucht ${needs} Sterne, und ihre freien Felder passen in ${needs} Blöcke. Also bekommt jeder einen.`,
      lone: "In einem Block bleibt ihr nur ein Feld. Dort muss der Stern stehen.",
      rings: "Ein Stern auf einem Kreis ließe einem Block keinen Platz für seinen eigenen.",
    },
    sure: (count) =>
      `Hier ${plural(count, "steht also ein Stern", "stehen also Sterne")}, so oder so.`,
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
