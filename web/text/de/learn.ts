import type { Cell, PruneCode } from "../../generated/messages";
import type * as english from "../en/learn";
import { capital } from "../formats";
import { cell, counted, inFull, magnitude, moves, number, solutions } from "./phrases";
import { UNITS } from "./stars";

export { lessons } from "./lessons";

const line = ([row, column]: Cell, byColumns: boolean) =>
  byColumns ? `Spalte ${column + 1}` : `Zeile ${row + 1}`;

/** `other` is nominative or accusative. They differ only for a star, which is only ever touched. */
const objections: Record<PruneCode, (other: string) => string> = {
  not_rising: (other) => `nicht größer als ${other}, also entfällt der Rest der Zeile`,
  blocked: () => "Das Feld ist gesperrt",
  row: (other) => `in derselben Zeile wie ${other}`,
  column: (other) => `in derselben Spalte wie ${other}`,
  diagonal: (other) => `auf derselben Diagonale wie ${other}`,
  touching: (other) => `berührt ${other}`,
  region: (other) => `in derselben Region wie ${other}`,
  off_board: () => "ragt über das Brett hinaus",
  overlap: (other) => `überlappt, was auf ${other} liegt`,
  wrong_way: () => "Das erste Dreieck zeigt in die falsche Richtung",
  mismatch: (other) => `passt nicht zur Karte auf ${other}`,
  border: () => "passt nicht zum Rahmen",
  broken_rule: (other) => `verletzt die Regel der Region bei ${other}`,
  dead_end: (other) => `eine Sackgasse, denn nichts könnte dann ${other} füllen`,
  your_test: () => "Dein Test sagt Nein",
};

export const learn: typeof english.learn = {
  lessons: "Lektionen",
  numbered: (index, title) => `${index}. ${title}`,
  nextLesson: "Nächste Lektion",
  toPuzzles: "Ein Rätsel spielen",
  backToGame: "Zurück zum Spiel",
  views: { search: "Suche", race: "Wettlauf" },
  puzzle: "Rätsel",
  fromHere: (count) =>
    count === 0
      ? "Die Suche beginnt ganz von vorn. Vorsicht: Sie verrät Lösungen."
      : `Die Suche setzt nach ${counted(count, "Zug", "Zügen")} von dir ein. Vorsicht: Sie verrät Lösungen.`,
  leftOut: (count) => `Gegen die Regeln, darum ausgelassen: ${moves(count)}.`,
  wholeLesson: "Ganze Lektion öffnen",
  test: "Test",
  tests: { textbook: "Lehrbuchtest", "dead-ends": "Auch Sackgassen", none: "Ohne Beschneiden" },
  numbering: "Nummerierung",
  numberings: { rows: "Nach Zeilen", columns: "Nach Spalten" },

  solver: {
    loading: "Python lädt …",
    failed: "Python ist ausgefallen.",
    retry: "Erneut versuchen",
    error: (message) => `Die Suche brach ab: ${message}.`,
  },

  controls: {
    restart: "Zum Anfang",
    back: "Schritt zurück",
    play: "Abspielen",
    pause: "Pause",
    forward: "Schritt vor",
    nextSolution: "Nächste Lösung",
    scrub: "Schritt",
    speed: "Tempo",
    perSecond: (steps) => `${number(steps)}/s`,
    place: (at, known, complete) => `${number(at)} von ${number(known)}${complete ? "" : "+"}`,
  },

  counters: {
    checked: "Geprüft",
    promising: "Aussichtsreich",
    letThrough: "Durchgelassen",
    doomed: "Verloren",
    solutions: "Lösungen",
    accepted: "Akzeptiert",
    atLeast: (count) => `${number(count)}+`,
  },

  names: {
    root: "die Wurzel",
    choice: (label) => `die Wahl ${label}`,
    value: (label, [row]) => `die ${label} in Zeile ${row + 1}`,
    earlierValue: (value) => `die ${value} davor`,
    square: cell,
    queen: (at, byColumns) => `die Dame in ${line(at, byColumns)}`,
    star: (at) => `den Stern auf ${cell(at)}`,
    line,
    cell: (index) => `Feld ${index}`,
    piece: (label, place) => `${label} auf ${place}`,
    tile: (tile) => `Karte ${tile}`,
    gap: (place) => `eine Lücke auf ${place}`,
  },

  narration: {
    root: "Die Suche beginnt an der Wurzel. Noch ist nichts gewählt.",
    try: (what) => `Versuche ${what}.`,
    prune: (what, code, other) => `${capital(what)}: ${objections[code](other)}.`,
    full: (what, unit, stars) => `${capital(what)}: Die ${UNITS[unit]} hat schon ${stars} Sterne.`,
    place: (what) => `${capital(what)}: aussichtsreich, also geht es tiefer.`,
    doomed: (what) => `${capital(what)}: besteht den Test, aber darunter liegt keine Lösung.`,
    backtrack: (what) => `Hier bleibt nichts zu versuchen, also nimm ${what} zurück.`,
    solution: (count) => `Lösung ${number(count)}: Jede Wahl hat den Test bestanden.`,
    doomedRoot: "Die Suche beginnt an der Wurzel, die verloren ist: Darunter liegt keine Lösung.",
    untested: (what) => `${capital(what)}: kein Test, bis das Brett voll ist, also geht es tiefer.`,
    testedLate: "Das volle Brett fällt durch.",
    goal: (count) => `Lösung ${number(count)}: Dieser Pfad hat das Ziel erreicht.`,
    wrong: "Dein Test akzeptiert dieses Brett, aber es ist keine Lösung.",
    alreadySolved: "Diese Stellung ist schon eine Lösung.",
    over: (count) => `Die Suche ist zu Ende, mit ${solutions(count)}.`,
    overForYou: (answers) =>
      `Die Suche ist zu Ende. Dein Code hat ${counted(answers, "Antwort", "Antworten")} akzeptiert.`,
    paused: (steps) => `Das sind die ersten ${number(steps)} Schritte. „Abspielen“ zeigt mehr.`,
    searching: "Wird gesucht …",
    resting: "Bisher keine neue Lösung. „Nächste Lösung“ sucht weiter.",
  },

  tree: {
    title: "Zustandsbaum",
    keys: "Pfeiltasten wechseln den Knoten, Eingabe klappt ihn ein, und Escape führt zur Suche zurück.",
    foldFinished: "Fertige einklappen",
    fold: "Einklappen",
    unfold: "Ausklappen",
    zoomIn: "Vergrößern",
    zoomOut: "Verkleinern",
    follow: "Der Suche folgen",
    from: (step) => `Ab Schritt ${number(step)}`,
    labelKey: (label, piece, way) => `${label} = ${piece}, Lage ${way}`,
    run: (count) => `×${count}`,
    below: (count) => `+${number(count)}`,
    unprunedLegend: {
      placed: "Durchgelassen",
      doomed: "Durchgelassen, aber verloren",
      pruned: "Fällt durch",
    },
    legend: {
      placed: "Aussichtsreich",
      doomed: "Aussichtsreich, aber verloren",
      pruned: "Beschnitten",
      solution: "Lösung",
      wrong: "Falsch",
    },
  },

  source: { title: "Python-Quelltext", test: "Der Test" },

  quiz: {
    title: "Was passiert jetzt?",
    answers: "Deine Vorhersage",
    isPruned: "Wird dieser Knoten beschnitten?",
    pruned: "Beschnitten",
    passes: "Besteht",
    wasPruned: "Er wird beschnitten.",
    passed: {
      rising_rows: "Die Zeile steigt noch.",
      position: "Bisher gibt es keinen Konflikt.",
      code: "Dein Test sagt Ja.",
    },
    spent: (what) => `${capital(what)}: Darunter ist alles versucht.`,
    solved: "Das ist eine Lösung.",
    whereTo: "Von welchem Knoten aus versucht die Suche die nächste Wahl?",
    nowhere: "Sie endet",
    noneOfThese: "Keiner",
    wentTo: (what) => `Zurück zum nächsten Knoten darüber, dem noch eine Wahl bleibt: ${what}.`,
    wentNowhere: "Keinem Knoten darüber bleibt eine Wahl, also endet die Suche.",
    right: "Richtig!",
    wrong: "Nicht ganz.",
    next: "Nächste Frage",
    score: (right, of) => `${number(right)} von ${number(of)} richtig`,
  },

  share: {
    link: "Link zu dieser Lektion",
    linkToStep: "Link zu diesem Schritt",
    noCode:
      "Ein Link enthält nie deinen Code. Wer ihn öffnet, sieht den eigenen gespeicherten Code oder sonst den Startcode.",
    copyLink: "Link kopieren",
    frame: "HTML für deine eigene Seite",
    copyFrame: "HTML kopieren",
    slides: "Für Folien",
    tree: "Baum als SVG herunterladen",
    copied: (what) => `${what}: kopiert.`,
    notCopied: "Dein Browser hat das Kopieren nicht erlaubt. Der Text ist zum Kopieren markiert.",
  },

  orders: {
    title: "Die Liste der Reihenfolgen",
    cleared: (cleared, all) => `${inFull(cleared)} von ${inFull(all)} Reihenfolgen erledigt`,
    gain: (orders) => `+${inFull(orders)}`,
    next: (order) => `Als Nächstes in der Liste: ${order.join(" ")}`,
    block: (prefix) => (prefix.length > 0 ? `${prefix.join(" ")} …` : "Alle"),
    size: number,
  },

  race: {
    title: "Geprüfte Knoten, bis alle Lösungen gefunden sind",
    scale: (decades) =>
      `Die Skala ist logarithmisch: Jede Linie steht für ${number(10 ** decades)}-mal so viele Knoten wie die vorige.`,
    running: "Läuft …",
    queued: "Wartet",
    racers: {
      no_pruning: [
        "Ohne Beschneiden",
        "Baut jeden Kandidaten und prüft ihn erst, wenn er fertig ist.",
      ],
      textbook: ["Der Lehrbuchtest", "Kehrt beim ersten Konflikt um."],
      dead_ends: ["Sackgassen erkennen", "Kehrt auch um, wenn sich etwas nicht mehr füllen lässt."],
      fewest_first: [
        "Wenigste Optionen zuerst",
        "Füllt die engste Stelle zuerst und versucht nur, was passt.",
      ],
    },
    methods: {
      run: "in einem ganzen Lauf gezählt",
      computed: "berechnet, nicht ausgeführt",
      estimated: "geschätzt",
    },
    nodes: magnitude,
  },
};
