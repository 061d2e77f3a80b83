import type { dialogs as english } from "../en/dialogs";
import { COLOURS, inFull, number, solutionsInFull } from "./phrases";

export const dialogs: typeof english = {
  help: {
    keys: "Tastatur",
    queens: [
      "Einmal tippen setzt eine Dame, noch einmal nimmt sie weg. Du kannst sie auch ziehen.",
      "Ziehen über Felder oder ein Rechtsklick setzt Kreuze.",
    ],
    regions: [
      "Tippe einmal für ein Kreuz, zweimal für eine Dame und dreimal für ein leeres Feld.",
      "Ziehe über Felder, um viele zu streichen.",
    ],
    flat: [
      "Ziehe ein Teil aufs Brett, oder wähle es und dann ein Feld.",
      "Wähle ein gelegtes Teil, um es aufzunehmen, oder ziehe es vom Brett.",
    ],
    painting: "Du überträgst ein echtes Brett? Mal mit leerer Hand die Felder jedes Teils.",
    turning:
      "Zum Drehen tippst du das Teil in der Ablage noch mal an oder klickst rechts aufs Brett.",
    cubes: [
      "Nimm ein Teil und tippe auf seine Felder, am Körper oder auf einer Ebene.",
      "Oder blättere durch seine möglichen Lagen und wähle „Legen“.",
      "Wähle ein gelegtes Teil, um es aufzunehmen.",
      "Ziehe am Körper, um ihn zu drehen. Die Pfeile daneben heben Ebenen ab.",
    ],
    move: ["Pfeiltasten", "Über das Brett gehen"],
    press: ["Eingabe, Leertaste", "Das Feld wählen"],
    stars: "Tippe einmal für ein Kreuz, zweimal für einen Stern und dreimal für ein leeres Feld.",
  },
  howTo: [
    "„Tipp“ zeigt dir, wo du hinschauen solltest. Jeder weitere Druck sagt, warum, dann, was zu tun ist, und führt es aus.",
    "Unsicher bei einem Feld oder Teil? Tippe auf die Lupe und dann darauf.",
    "„Analysieren“ erklärt die ganze Lösung oder blickt auf deine Züge zurück und lässt dein Spiel, wie es ist.",
    "Auf dem Handy stehen die Lupe, „Analysieren“ und alles, was keinen Platz hat, unter „Mehr“ (…).",
  ],
  letters: [
    "Buchstabenkürzel",
    "Schalte sie ab, wenn Spracheingabe oder Screenreader sie auslösen.",
  ],
  assistance: {
    live: [
      "Sofort prüfen",
      "Du siehst nach jedem Zug, ob du noch gewinnen kannst. Sonst nur mit „Prüfen“.",
    ],
    heat: ["Heatmap", "Zeigt, wie viele Lösungen jeder Zug übrig lässt."],
    autoCross: [
      "Automatische Kreuze",
      "Streicht alle Felder, die eine Dame oder ein Stern ausschließt.",
    ],
    timer: ["Zeit anzeigen", "Deine Zeit wird so oder so gemessen."],
    attacked: [
      "Bedrohte Felder",
      "Setzt einen Punkt auf jedes Feld, das eine Dame oder ein Stern bedroht.",
    ],
    regionLetters: ["Buchstaben", "Kennzeichnet die Regionen zusätzlich zur Farbe mit Buchstaben."],
    sound: ["Ton und Vibration", "Ein leises Klacken bei jedem Zug."],
    spoiler: "Vorsicht: Sie verrät die Lösung.",
    everywhere: "Überall",
    scopes: {
      catalog: "In der Sammlung",
      generated: "Auf dem Pfad und in neuen Rätseln",
      picture: "In Rätseln aus einem Bild",
      daily: "In den Rätseln des Tages",
    },
  },
  analyse: {
    explain: "Geh die Lösung Schritt für Schritt durch.",
    review: "Schau auf deine Züge zurück.",
    solutions: "Zähle die übrigen oder sieh sie dir an.",
    search: "Sieh zu, wie der Computer probiert und umkehrt.",
    exactCover: "Exakte Überdeckung",
    forProgrammers: "Zum Programmieren: das Rätsel für andere Löser.",
    dlx: "Deine Stellung als Problem der exakten Überdeckung, im Textformat von Knuths DLX-Programmen.",
  },
  colours: {
    title: "Farben der Teile",
    how: "Wie bei deinem Spiel: Wähle ein Teil, dann seine Farbe.",
    of: (name) => `Farbe von Teil ${name}`,
    reset: "Übliche Farben",
    names: COLOURS,
  },
  solutions: {
    none: "Von hier aus gibt es keine Lösung.",
    total: (count) => `${solutionsInFull(count)} von hier aus`,
    atLeast: (count) => `Mindestens ${solutionsInFull(count)} von hier aus`,
    distinct: (count) => `${inFull(count)} ohne Drehungen und Spiegelbilder`,
    inAll: (count) => `Insgesamt ${solutionsInFull(count)}`,
    atLeastInAll: (count) => `Insgesamt mindestens ${solutionsInFull(count)}`,
    onlyDistinct: "Nur verschiedene",
    distinctSoFar: (count) => `Mindestens ${number(count)} ohne Drehungen und Spiegelbilder`,
    guard: "Vorsicht, das kann dir den Spaß verderben.",
    reveal: "Lösungen zeigen",
    searching: "Wird gesucht …",
    timedOut: "Mehr haben wir auf die Schnelle nicht gefunden.",
    previous: "Vorige Lösung",
    next: "Nächste Lösung",
    own: "Deine Lösung",
    position: (index, count) =>
      `Lösung ${number(index + 1)}${count ? ` von ${number(count)}` : ""}`,
  },
};
