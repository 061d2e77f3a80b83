import type * as English from "../en/home";
import { clock } from "../formats";
import { counted, fullDate, number } from "./phrases";

export const home: typeof English.home = {
  putAway: (title) => `${title} weglegen`,
  isAway: "Weggelegt, aber gespeichert.",
  showAway: (games) => `${counted(games, "Spiel", "Spiele")} weggelegt`,
  showAll: (games) => `Alle ${number(games)} zeigen`,
  showFewer: "Weniger zeigen",
  haveToy: "Ich habe das echte Spiel",
  boards: (boards) => `${boards} Bretter`,
  editions: (editions) => `${editions} Ausgaben`,
  tiles: "Neun Bildkarten",
  tilesAbout: "Gib deine ein und sieh die Lösung",
  endless: "Noch eins?",
  endlessAbout: "So viele du magst",
  collection: "Die Sammlung",
  search: "Rätsel suchen",
  ways: { daily: "heute täglich tagesrätsel des tages", endless: "endlos noch eins" },
  toyWords: "das aus holzpuzzle holzspiel knobelspiel spielzeug",
  calendarWords: "holzkalender kalenderpuzzle kalenderrätsel datum",
  drawIt: "Selbst zeichnen",
  found: (puzzles) =>
    puzzles
      ? counted(puzzles, "Rätsel", "Rätsel")
      : "Nichts gefunden. Ist es ein Spielzeug? Such es nach dem Bild oder zeichne es.",
  doors: {
    puzzles: { title: "Mehr Rätsel", about: "Endlos spielen, Sammlung und Suche" },
    learn: { title: "Lernen", about: "Lösungstechniken und Backtracking" },
    make: { title: "Selbst machen", about: "Ein Rätsel zeichnen oder einfügen" },
  },
  owned: (puzzles) => `Deine Rätsel: ${number(puzzles)}`,
  drawAbout: "Zeichne es auf ein leeres Brett",
  pasteAbout: "Aus Text oder einer Datei",
  booklet: "Rätselheft drucken",
  bookletAbout: "Viele Rätsel, mit Lösungen",
  guideAbout: "Jede Schritt für Schritt, am echten Brett",
  order: "Art und Größe wählen",
  orderAbout: "Meist geht es sofort los. Große, schwere Bretter brauchen manchmal eine Minute.",
};

function help({ hints, checked, helped }: English.Score): string {
  if (helped && hints === 0) return "mit Hilfe";
  const used = hints === 0 ? "ohne Tipps" : counted(hints, "Tipp", "Tipps");
  return checked ? `${used} · mit Prüfen` : used;
}

const score = (won: English.Score) => `${clock(won.seconds)} · ${help(won)}`;

export const days: typeof English.days = {
  calendar: "Kalender",
  early: {
    title: "Noch nicht!",
    body: "Dieses Rätsel erscheint an seinem Tag. Die von heute warten schon.",
  },
  leftOver: (days) =>
    days === 1
      ? "Ein neuer Tag! Das Rätsel ist von gestern."
      : "Das Rätsel ist von einem früheren Tag.",
  finishBy: (hour) => `Bis ${hour} Uhr lösen, dann hält deine Serie`,
  todays: "Zum Rätsel von heute",
  won: "Das hast du schon gelöst.",
  result: "Dein Ergebnis",
  today: "Heute",
  date: fullDate,
  play: "Spielen",
  begun: "Weiter",
  streak: (days) => `${counted(days, "Tag", "Tage")} in Folge`,
  score,
  help,
  solvedOn: (day, solved, all) => `${fullDate(day)}: ${solved} von ${all} gelöst`,
  earlier: "Monat davor",
  later: "Monat danach",
  legend: "Hol jeden Tag nach. Deine Serie wächst nur am Tag selbst.",
  time: "Zeit",
  hints: "Tipps",
  streakLabel: "Serie",
  first: "Dein erstes! Jetzt hast du eine Zeit zum Unterbieten.",
  faster: (by, usual) => `${clock(by)} schneller als deine üblichen ${clock(usual)}!`,
  slower: (by, usual) => `${clock(by)} über deinen üblichen ${clock(usual)}.`,
  helped: "Mit etwas Hilfe.",
  asUsual: "Genau deine übliche Zeit.",
  late: "Das hast du nachgeholt, darum zählt es nicht zur Serie.",
  next: (name) => `Als Nächstes: ${name}`,
  allDone: "Alle geschafft. Bis morgen!",
  countdown: "Neue Rätsel in",
  copy: "Ergebnis kopieren",
  send: "Teilen",
  copied: "Kopiert.",
  notCopied: "Kopieren ist hier gesperrt. Markiere den Text selbst.",
  another: "Noch so eins",
};

export const making: typeof English.making = {
  title: "Dein Rätsel entsteht",
  slow: "Solche Rätsel sind selten. Das kann eine Minute dauern.",
  mayDiffer: "Der Link ist alt. Vielleicht ist das nicht genau dasselbe Rätsel.",
  cancel: "Abbrechen",
  failed: "Das hat nicht geklappt",
  advice: "Versuch es noch einmal, oder wähl eine andere Größe oder Stufe.",
  generator: "Rätsel",
  generators: {
    regions: "Damen",
    "two-stars": "Zwei Sterne",
    "three-stars": "Drei Sterne",
    queens: "Damen ergänzen",
    edges: "Legespiel",
    pips: "Zahlendomino",
  },
  sizes: { pips: (size) => `${size} Steine` },
  stopped: "Neue Rätsel brauchen ihn, aber andere liegen bereit.",
  playReady: "Fertiges Rätsel spielen",
};
