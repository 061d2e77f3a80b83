import type { Text } from "../en";
import { capital } from "../formats";
import { cell, compact, marksAre, solutions } from "./phrases";

export const hints: Text["hints"] = {
  waiting: "Wir suchen einen Tipp …",
  choose: "Welches Feld oder Teil? Tippe es an.",
  chooseSquare: "Welches Feld? Tippe es an.",
  unavailable: "Tipps brauchen den Löser, und der läuft gerade nicht.",
  blockers: (places) => `Frei bleiben: ${places.join("; ")}`,
  tile: (at) => `Lege die gezeigte Karte auf das Feld in ${cell(at)}.`,
  waysOut: "„Tipp“ zeigt einen Ausweg.",
  flipWouldHelp: "Es ginge, wenn man Teile wenden dürfte.",
  hopeless: "Es liegt nicht an dir: Dieses Rätsel hat keine Lösung.",
  wrongCrosses: (crosses, notes = 0) => `${capital(marksAre(crosses, notes))} falsch`,
  wrongCrossesToo: (crosses, notes = 0) => `Auch ${marksAre(crosses, notes)} falsch`,
  whyCrosses: "Jede Lösung braucht ein gestrichenes Feld.",
  showCrosses: "Zeig mir, wo",
  explain: "Erklären",
  guide: "Die Techniken",
};

export const heat: Text["heat"] = {
  count: compact,
  spoken: (count, partial) => `${partial ? "mindestens " : ""}${solutions(count)}`,
  guess: (percent) => `~${percent}%`,
  spokenGuess: (percent) => `geschätzt ${percent} % der Lösungen`,
  estimated:
    "Zu viele Lösungen: Die Anteile sind geschätzt. Ein Feld mit Zahl kann scheitern, eins ohne gehen.",
  counting: "Für die Heatmap wird gezählt …",
  queen: "So viele Lösungen bleiben mit einer Dame auf dem Feld.",
  star: "So viele Lösungen bleiben mit einem Stern auf dem Feld.",
  pieces: "In so vielen Lösungen liegt dein Teil auf dem Feld.",
  partial: "Nicht alles gezählt: Auch ein Feld ohne Zahl kann gehen.",
  none: "Von hier aus klappt kein Zug.",
};

export const assistance: Text["assistance"] = {
  title: "Einstellungen",
};
