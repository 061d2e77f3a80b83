import type * as english from "../en/editor";
import { cell, cells, counted, list, number, solutions, subject } from "./phrases";

export { pipsEditor } from "./pipsEditor";

const SIDES = ["oben", "rechts", "unten", "links"];

export const editor: typeof english.editor = {
  start: {
    question: "Was für ein Rätsel wird es?",
    existing: "Oder mit einem Rätsel beginnen",
    copy: "Kopie ändern",
    missing:
      "Dieses Rätsel ist in diesem Browser nicht gespeichert. Du kannst ein neues erstellen.",
    tooLarge: "Dieses Rätsel ist zu groß, um es hier zu ändern. Du kannst ein neues erstellen.",
  },

  title: "Titel",
  about: "Beschreibung",
  rules: "Regeln und Beschreibung",
  play: "Spielen",
  challenge: "Eindeutig machen",
  removeGivens: (count) => `${counted(count, "Vorgabe", "Vorgaben")} entfernen`,
  removeMoves: (count) => `${count === 1 ? "1 Zug" : `${number(count)} Züge`} entfernen`,
  removeCrosses: (count) => `${count === 1 ? "1 Kreuz" : `${number(count)} Kreuze`} entfernen`,
  lost(...counts) {
    const parts = [
      counted(counts[0], "Vorgabe", "Vorgaben"),
      counted(counts[1], "Zug", "Züge"),
      counted(counts[2], "Kreuz", "Kreuze"),
    ];
    return `${list(parts.filter((_, at) => counts[at]))} entfernt. „Rückgängig“ holt alles zurück.`;
  },
  answer: "Lösung",
  rows: "Zeilen",
  columns: "Spalten",
  layers: "Ebenen",
  lengths: {
    layers: (count) => counted(count, "Ebene", "Ebenen"),
    rows: (count) => counted(count, "Zeile", "Zeilen"),
    columns: (count) => counted(count, "Spalte", "Spalten"),
  },
  turning: "Drehen",

  lacks: {
    board: "Ziehe über die Felder, um das Brett zu zeichnen.",
    pieces: "Nimm Teile aus einem Satz, oder zeichne eigene.",
    regions: (painted, needed) =>
      painted < needed
        ? `${painted} von ${needed} Regionen. Wähle + und male die nächste.`
        : `Es sind ${painted} Regionen, aber nur ${needed} Zeilen. Übermale einige.`,
    sides: (left) => `Beschrifte die markierte Seite. Noch ${counted(left, "Seite", "Seiten")}.`,
  },

  findings: {
    unfinished: "Noch nicht fertig",
    oversized: "Zu groß für die Seite",
    shrink: "Verkleinere das Brett, oder nimm weniger Teile.",
    meanwhile: "Du kannst weiterarbeiten.",
    none: "Keine Lösung",
    one: "Eine Lösung",
    fair: "Das Rätsel ist fair und spielbereit.",
    mustGuess: "Bis auf Symmetrie eine, doch man muss raten.",
    withTurns: (count) => `${number(count)} samt Drehungen.`,
    withMirrors: (count) => `${number(count)} samt Symmetrien.`,
    exactly: solutions,
    atLeast: (count) => `Mindestens ${solutions(count)}`,
    several: "Mehr als eine Lösung",
    solvable: "Es hat eine Lösung",
    differ: "Markiert: wo zwei abweichen.",
    allTilesDiffer: "Zwei unterscheiden sich in jeder Karte.",
    challenging: "Vorgaben werden gewählt …",
    wouldSolve: "es bliebe nichts zu lösen",
    noChallenge: (cause) => `Keine neuen Vorgaben: ${cause}.`,
  },

  grade: {
    hardest: "Schwerster Schritt",
    needs: (names) => `Techniken: ${names}`,
    trialAndError: "Ausprobieren",
    stuck: "Hier findet keine der Techniken einen Schritt. Man muss Züge ausprobieren.",
    upToSymmetry: "Drehungen und Spiegelbilder eines Zugs zählen als einer.",
  },

  mend: {
    title: "Ausbessern",
    another: "Noch eine",
    cancel: "Abbrechen",
    done: "Fertig",
    level: "Stufe",
    anyLevel: "Beliebige Stufe",
    before: "Vorher zeigen",
    givens: "Lieber Vorgaben setzen",
    how: {
      borders: "Grenzen werden verschoben, bis nur eine Lösung bleibt.",
      rules: "Regeln werden geändert, bis nur eine Lösung bleibt.",
    },
    pin: "Tippe auf eine Region, um sie festzuhalten.",
    pins: (count) => `${counted(count, "Region", "Regionen")} festgehalten`,
    pinned: "festgehalten",
    searching: "Suche läuft …",
    changed: {
      borders: (count) => `${counted(count, "Feld hat", "Felder haben")} die Region gewechselt.`,
      rules: (count) => `Auf ${counted(count, "Feld", "Feldern")} hat sich die Regel geändert.`,
    },
    marked: "Die Änderung ist gestrichelt. „Rückgängig“ nimmt sie zurück.",
    was: (region) => `geändert, vorher: ${region}`,
    becomes: (region) => `geändert, nachher: ${region}`,
    dropped: "Das Rätsel hat sich geändert, darum wurde die Suche beendet.",
    needless: "Nichts auszubessern",
    chooseLevel: "Es hat schon genau eine Lösung. Wähle eine andere Stufe.",
    nothing: "Nichts gefunden",
    noOther: "Keine weitere gefunden",
    advice: {
      pins: "Halte weniger Regionen fest.",
      level: "Wähle eine andere oder eine beliebige Stufe.",
      again: "Versuche es noch einmal, oder ändere das Brett ein wenig von Hand.",
    },
    hopeless: "Nicht auszubessern",
    causes: {
      cover: "Dominosteine können dieses Brett mit keinen Regeln bedecken. Ändere seine Form.",
      twins:
        "Wie diese Steine auch liegen, sie können dieselben Zahlen auf eine zweite Art zeigen. Das unterscheidet keine Regel. Ändere einen Stein.",
      pinned: "Mit den festgehaltenen Regionen gibt es nie genau eine Lösung. Halte weniger fest.",
    },
  },

  compare: {
    open: "Vergleichen",
    title: "Zwei Lösungen",
    solution: (index) => `Lösung ${index + 1}`,
    only: (moves) => `Nur diese hat: ${moves.join(". ")}.`,
    differs: "hier unterscheiden sich zwei Lösungen",
  },

  queens: {
    rule: "Regel",
    rules: { queens: "Klassische Damen", regions: "Eine Dame je Region" },
    starRule: (stars) => `${stars} Sterne je Region`,
    stars: "Sterne",
    starsOption: (stars) => (stars === 1 ? "1 Dame je Zeile" : `${stars} Sterne je Zeile`),
    star: "Vorgegebener Stern",
    brushes: "Was gemalt wird",
    queen: "Vorgegebene Dame",
    blocked: "Gesperrtes Feld",
    region: (name) => `Region ${name}`,
    newRegion: "Neue Region",
  },

  tiles: {
    parts: "Was gezeichnet wird",
    area: (board, pieces) => `Das Brett hat ${cells(board)}, die Teile bedecken ${number(pieces)}.`,
    piece: (name) => `Teil ${name}`,
    draw: "Teil zeichnen",
    sets: "Standardteile",
    name: "Name",
    badName: "Jedes Teil braucht einen eigenen Namen.",
    copies: "Anzahl",
    fewest: "Wie viele gelegt werden müssen",
    fewestOption: (count, of) =>
      count === of ? "Alle legen" : count === 0 ? "Beliebig viele" : `Mindestens ${number(count)}`,
    copiesOption: (count) => `${number(count)} Stück`,
    remove: "Entfernen",
    clear: "Leeren",
    fill: "Füllen",
    drawn: "gezeichnet",
    notDrawn: "nicht gezeichnet",
    brush: "Was aufs Brett kommt",
    brushes: { cells: "Felder", labels: "Aufschriften", blockers: "Sperren", givens: "Vorgaben" },
    how: {
      labels: "Tippe oder ziehe. 1, A1, Jan und So zählen weiter.",
      blockers: "Tippe Felder an, um sie zu sperren",
      choices: (place) => `Wohin die Sperre von ${place} darf`,
      given: (piece) =>
        `Male ${subject(piece)} auf das Brett. Tippe eine Vorgabe an, um sie zu entfernen.`,
      misshapen: (piece) =>
        `So sieht ${subject(piece)} nicht aus. Tippe ein Feld an, um es zu löschen.`,
      noneLeft: "Es ist kein Teil mehr übrig.",
    },
    nextLabel: "Nächste Aufschrift",
    blocker: "Sperre",
    marked: "markiert",
    look: "Aussehen der Teile",
    looks: { plain: "Glatte Teile", beads: "Runde Perlen" },
    goal: "Ziel",
    goals: {
      exact: "Genau füllen",
      gaps: "Felder dürfen frei bleiben",
      spares: "Teile dürfen übrig bleiben",
      free: "Beliebige Teile und Felder",
    },
    turns: { flip: "Drehen und wenden", rotate: "Nur drehen", none: "Nicht drehen" },
    addAll: (count) => (count === 1 ? "Hinzufügen" : `Alle ${count} hinzufügen`),
    pick: "Füge einen ganzen Satz hinzu, oder wähle die Teile, die du hast.",
    choices: {
      open: "Teile mit nur einer Lösung finden",
      title: "Teile auswählen",
      about:
        "Jede Auswahl füllt dein Brett auf genau eine Art, von Drehungen und Spiegelungen abgesehen. Drücke eine, und sie ersetzt deine Teile.",
      set: "Satz, aus dem gewählt wird",
      list: "Auswahlen",
      take: (names) => `${names.join(", ")} nehmen`,
      searching: "Suche läuft …",
      cancel: "Abbrechen",
      again: "Neu suchen",
      all: (count) => `${counted(count, "Auswahl", "Auswahlen")}. Weitere gibt es nicht.`,
      none: "Keine Auswahl aus diesem Satz füllt das Brett auf genau eine Art.",
      cutShort: (count) =>
        `Die Suche endete nach ${counted(count, "Auswahl", "Auswahlen")}. Es kann weitere geben.`,
      noneYet: "Die Suche endete vor dem ersten Fund. Es kann trotzdem eine Auswahl geben.",
    },
    setNames: {
      dominoes: "Domino",
      trominoes: "Trominos",
      tetrominoes: "Tetrominos",
      pentominoes: "Pentominos",
      hexominoes: "Hexominos",
      trihexes: "Trihexe",
      tetrahexes: "Tetrahexe",
      pentahexes: "Pentahexe",
      pentiamonds: "Pentiamonds",
      hexiamonds: "Hexiamonds",
      heptiamonds: "Heptiamonds",
      soma: "Somateile",
      tetracubes: "Tetrawürfel",
      pentacubes: "Pentawürfel",
      beads: "Zwölf Kugelteile",
      tetraspheres: "Viererkugeln",
    },
  },

  edges: {
    tiles: "Karten",
    labels: "Zeichen",
    label: (label) => `Zeichen ${label}`,
    more: "Mehr Zeichen",
    digits: "Zahlen",
    erase: "Radieren",
    side: (tile, side, label) => `Karte ${tile}, ${SIDES[side]}: ${label || "leer"}`,
    givenAt: (at) => `vorgegeben in ${cell(at)}`,
    givens: "Vorgaben",
    how: {
      place: "Tippe eine Karte an, dann ihr Feld.",
      turn: "Antippen dreht eine Vorgabe und entfernt sie zuletzt.",
      misfit: (tile) => `Karte ${tile} passt dort nicht.`,
    },
    match: "Anlegeregel",
    matches: { opposite: "Kopf an Schwanz", same: "Gleich an gleich" },
    turns: { rotate: "Drehen erlaubt", none: "Nicht drehen" },
    border: "Rand",
    noBorder: "Außenkanten beliebig",
    borderOption: (label) => `Außenkanten zeigen ${label}`,
  },
};
