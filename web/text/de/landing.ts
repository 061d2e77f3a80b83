import type { landing as english } from "../en/landing";

const list = new Intl.ListFormat("de");

export const landing: typeof english = {
  contents: {
    title: "Wobei Promising hilft",
    about:
      "Hol dir einen Tipp zu einem Screenshot, löse ein echtes Legespiel oder sieh dem Backtracking zu.",
  },
  more: "Mehr Hilfe",
  promise: "Kostenlos und ohne Konto. Alles läuft in deinem Browser.",
  noTie:
    "Wir haben keine Verbindung zu den Herstellern der hier genannten Spiele. Die Namen gehören ihnen.",

  queens: {
    title: "Tipps für Queens, aus einem Screenshot",
    paragraphs: [
      "Du steckst bei Queens von LinkedIn fest, oder bei einem Spiel mit denselben Regeln wie Meowdoku? Zeig uns einen Screenshot, und du bekommst einen Tipp mit Begründung.",
      "Promising liest Regionen, Damen und Kreuze, und du kannst jedes Feld berichtigen. Dann erfährst du, ob bisher alles stimmt, und immer nur den nächsten Schritt. Das Bild bleibt auf deinem Gerät.",
    ],
    button: "Tipp zum Screenshot holen",
    picture: "Ein Brett aus neun farbigen Regionen mit einigen Damen",
  },
  stars: {
    title: "Tipps für Star Battle, Schritt für Schritt",
    paragraphs: [
      "Du steckst bei einem Star Battle fest, auch Doppelstern genannt? Zeig uns einen Screenshot oder ein Foto, und du bekommst den nächsten Schritt mit Begründung.",
      "In jede Zeile, jede Spalte und jede Region gehören gleich viele Sterne, und keine zwei dürfen sich berühren. Promising findet falsche Sterne und Kreuze und zeichnet jede Begründung aufs Brett. Dazu gibt es jeden Tag ein neues Rätsel mit zwei Sternen.",
    ],
    button: "Tipp zum Bild holen",
    picture: "Ein Brett aus zehn Regionen mit einigen Sternen",
  },
  pips: {
    title: "Zahlendomino: Tipps für Pips, aus einem Screenshot",
    paragraphs: [
      "Du steckst bei dem Domino-Rätsel fest, das die New York Times als Pips veröffentlicht? Promising liest es aus einem Screenshot und gibt dir einen Tipp mit Begründung, ohne die ganze Lösung zu zeigen.",
      "Du erfährst, ob du mit deinen gelegten Steinen noch gewinnen kannst, auch wenn es mehrere Lösungen gibt. Bei uns heißt das Rätsel Zahlendomino, und jeden Tag gibt es ein neues eigenes. Das Bild bleibt auf deinem Gerät.",
    ],
    button: "Tipp zum Screenshot holen",
    picture: "Ein kleines Brett aus Regionen mit Regeln, darauf zwei Dominosteine",
  },
  backtracking: {
    title: "Backtracking, Schritt für Schritt gezeigt",
    paragraphs: [
      "Backtracking trifft eine Wahl nach der anderen und nimmt die letzte zurück, sobald sie zu keiner Lösung führen kann. Sieh zu, wie es vier bis acht Damen aufstellt.",
      "Neben dem Brett wächst der Zustandsbaum. Geh vor und zurück, sieh, wie viel das Beschneiden spart, und schreib dann deine eigene Suche in Python.",
    ],
    button: "Der Suche zusehen",
    picture: "Drei Bretter für vier Damen: eine erste Wahl, eine Sackgasse und eine Lösung",
  },
  tiles: {
    about:
      "Neun quadratische Karten, bei denen jedes halbe Bild seine andere Hälfte treffen muss. Gib deine Karten ein und sieh, wie sie passen.",
    button: "Karten eingeben",
  },
  toy: {
    title: (toy, names) =>
      `${toy}: Tipps und Lösungen${names.length > 0 ? ` für ${list.format(names)}` : ""}`,
    help: "Leg deine Teile auf dem Brett nach und sieh, ob es noch aufgeht. Wenn nicht, sagt dir ein Tipp, was zurück muss. Wenn ja, bekommst du nur das nächste Teil oder eine ganze Lösung.",
    setUp: {
      date: "Wähle ein beliebiges Datum.",
      blockers: "Setz die Stecker wie bei dir, oder würfle.",
      pieces: "Wähle die Teile deiner Aufgabe, oder lass sie dir austeilen.",
    },
    boards: (titles) => `Außerdem dabei: ${list.format(titles)}.`,
    button: "Brett öffnen",
    picture: (toy) => `${toy}, mit einigen gelegten Teilen`,
  },
};
