import type { chapters as english } from "../en/chapters";
import { plural, subject } from "./phrases";

const marked = (isTile: boolean) => (isTile ? "die markierte Karte" : "das markierte Teil");

export const chapters: typeof english = {
  hasTutorial: "geführt",
  next: "Nächstes Kapitel",
  chapterDone: (next) => `Kapitel geschafft! Als Nächstes: ${next}.`,
  seriesDone: "Das war das letzte. Du kennst jetzt alle Kniffe!",
  tutorial: {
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
