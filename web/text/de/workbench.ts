import type { workbench as english } from "../en/workbench";
import { starterCode } from "../formats";
import { counted, number, solutions } from "./phrases";

export const workbench: typeof english = {
  keys: "Strg+Eingabe führt aus. Escape und dann Tab verlässt den Editor.",
  run: "Ausführen",
  reset: "Von vorn",
  starter: starterCode(
    "columns[row]: die Spalte",
    "der Dame dieser Zeile, ab",
    "0. Nur die letzte ist neu.",
  ),
  editor: "Dein Python-Code",
  indent: "Einrücken",
  outdent: "Ausrücken",
  bringBack: "Meinen Code zurückholen",
  bringEarlier: "Früheren Code zurückholen",
  otherTab: {
    followed: "Der Code wurde in einem anderen Tab geändert. Rückgängig holt den alten zurück.",
    joined: "Ein anderer Tab hatte anderen Code. Er steht jetzt als Kommentar am Ende.",
  },

  problem: "Problem",
  problems: {
    subsets: [
      "Teilsummen",
      "Welche Gewichte ergeben zusammen das Ziel? Im Pfad steht 1 für ein genommenes Gewicht, sonst 0. Der Test merkt, wenn es zu viel ist. Und wenn es selbst mit dem ganzen Rest zu wenig ist?",
    ],
    colouring: [
      "Graphenfärbung",
      "Gib jedem Punkt eine von drei Farben, sodass keine Kante zwei gleiche verbindet. Der Pfad nennt die Farben der Punkte 0, 1, 2 usw. Der Test sieht nur den Punkt davor.",
    ],
    circuits: [
      "Hamiltonkreise",
      "Besuche jeden Punkt einmal und kehre zu 0 zurück. Der Pfad nennt die Punkte der Reihe nach. Der Test verbietet nur, sofort umzukehren.",
    ],
    knight: [
      "Springerproblem",
      "Von einer Ecke aus besucht ein Springer jedes Feld eines 3 × n-Bretts einmal, wenn das geht. Der Pfad nennt die Felder als (Zeile, Spalte). Der Test lässt alles durch. Kann er jedes freie Feld noch erreichen und verlassen?",
    ],
    sudoku: [
      "Kleines Sudoku",
      "Fülle n Lücken, sodass jede Zeile, jede Spalte und jeder Block 1 bis 4 enthält. Der Pfad nennt die Ziffern in Leserichtung. Der Test prüft nur die Zeilen.",
    ],
    queens: [
      "Damen",
      "Setze n Damen, sodass keine eine andere bedroht. Der Pfad nennt für jede Zeile die Spalte ihrer Dame, ab 0. Der Test prüft nur die Spalten.",
    ],
    own: [
      "Eigenes Problem",
      "Ein Pfad ist die Liste der bisherigen Entscheidungen. Schreibe candidates(path), promising(path) und is_goal(path); sie dürfen n lesen. Wenn du magst, liefert picture(path) Text oder eine Liste von Zeilen. Der Startcode findet Wörter ohne „bb“.",
    ],
  },
  toBeat: (count) => `Prüfe weniger als ${number(count)} Knoten.`,
  set: {
    title: "Aufgabe stellen",
    about: (problem, size) =>
      `${problem}, n = ${size}. Der Link enthält das Problem, die Größe und die Knotenzahl, aber niemals Code.`,
    count: "Zu unterbietende Knotenzahl",
    link: "Link zu dieser Aufgabe",
    unfit: (most) => `Gib eine ganze Zahl von 2 bis ${number(most)} ein.`,
  },

  vacant: "Führe den Code aus, dann wächst hier dein Suchbaum.",
  running: "Läuft …",
  stale: "Der Code hat sich seit diesem Lauf geändert. Führe ihn erneut aus.",
  output: "Ausgabe deines Codes",
  handIn: "Abgeben",
  failures: {
    stopped:
      "Dein Code lief über vier Sekunden ohne Antwort, also haben wir ihn gestoppt. Eine Endlosschleife?",
    crashed: "Python wurde beendet, vielleicht aus Speichermangel. Führe den Code erneut aus.",
    unloaded: "Python wurde nicht geladen. Prüfe die Verbindung und führe den Code erneut aus.",
  },
  line: (line) => `Zeile ${line}`,
  errors: {
    missing: (name) => `Es gibt keine Funktion namens ${name}. Prüfe ihre „def“-Zeile.`,
    not_bool: (name, path, given) =>
      `${name}(${path}) hat ${given} geliefert, muss aber True oder False liefern.`,
    not_list: (name, path, given) =>
      `${name}(${path}) hat ${given} geliefert, muss aber eine Liste liefern, notfalls eine leere.`,
    bad_picture: (name, path, given) =>
      `${name}(${path}) hat ${given} geliefert, muss aber Text, einen Graphen oder höchstens 32 Zeilen zu je 32 Feldern liefern.`,
    too_deep: (name) =>
      `Ein Pfad wächst immer weiter. Lass ${name} für einen vollen Pfad [] liefern und prüfe is_goal.`,
  },

  atSize: (size) => `Bei n = ${size}`,
  withQueens: (size) => `Bei ${size} Damen`,
  testFault: {
    lost: (where, { found, expected, path }) =>
      `${where} verliert dein Test Lösungen: Er findet ${found} von ${expected}. Er lehnt die Spalten ${path} ab (gezählt ab 0), die zu dieser führen.`,
    wrong: (where, { path }) =>
      `${where} lässt dein Test falsche Bretter durch. Er akzeptiert die Spalten ${path} (gezählt ab 0), in denen sich Damen bedrohen.`,
  },
  programFault: {
    pruned: (where, { found, expected, path }) =>
      `${where} verliert dein Code Lösungen: Er findet ${found} von ${expected}. promising(${path}) liefert False, aber dieser Pfad führt zu einer.`,
    not_offered: (where, { path, choice }) =>
      `${where} fehlt in candidates(${path}) die Wahl ${choice}, die zu einer Lösung führt. Schreibe jede Wahl so wie der Startcode.`,
    not_accepted: (where, { path }) =>
      `${where} liefert is_goal(${path}) False, aber dieser Pfad ist eine Lösung.`,
    wrong: (where, { path }) => `${where} akzeptiert dein Code ${path}, aber das ist keine Lösung.`,
  },
  incomplete:
    "Die Suche war zu lang, darum gibt es kein Urteil. Kann dein Code mehr oder früher abschneiden?",
  right: (size, found, checked) =>
    `Richtig! Dein Test stimmt für jede Größe. Bei ${size} Damen prüft er ${number(checked)} Knoten und findet ${solutions(found)}.`,
  beaten: (checked, toBeat) =>
    `Geschafft! Dein Code stimmt für jede Größe und prüft ${number(checked)} Knoten: weniger als ${number(toBeat)}.`,
  notBeaten: (checked, toBeat) =>
    `Noch nicht geschafft. Dein Code findet die richtigen Lösungen, prüft aber ${number(checked)} Knoten. Komm unter ${number(toBeat)}.`,
  own: (found, checked) =>
    `Deine Suche prüft ${number(checked)} Knoten und findet ${solutions(found)}. Ob das stimmt, weißt nur du.`,

  picture: {
    grid: (rows) =>
      rows
        .map((row, at) => `Zeile ${at + 1}: ${row.map((cell) => cell || "leer").join(", ")}.`)
        .join(" "),
    graph: ({ points, edges, colours, route }, clashes) =>
      [
        `Ein Graph mit ${counted(points, "Punkt", "Punkten")} und ${counted(edges.length, "Kante", "Kanten")}.`,
        colours.length > 0 && `Farben ab Punkt 0: ${colours.join(", ")}.`,
        ...clashes.map(([one, other]) => `Die Punkte ${one} und ${other} sind im Konflikt.`),
        route.length > 0 && `Weg: ${route.join(", ")}.`,
      ]
        .filter(Boolean)
        .join(" "),
  },
};
