import type { dialogs as english } from "../en/dialogs";

const SPOILER = "Vorsicht: Die Heatmap verrät die Lösung.";

export const dialogs: typeof english = {
  howTo: [
    "„Tipp“ zeigt dir erst, wo, dann warum, dann was zu tun ist. „Ausführen“ macht es für dich.",
    "Unsicher bei einem Feld oder Teil? Tippe auf die Lupe und dann darauf.",
    "„Erklären“ geht die ganze Lösung durch und lässt dein Spiel, wie es ist.",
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
    sound: ["Ton und Vibration", "Ein leises Klacken bei jedem Zug."],
    scopes: {
      catalog: "Das gilt für die Sammlung. Tägliche und neue Rätsel haben eigene Einstellungen.",
      generated: `Das gilt für neue Rätsel. ${SPOILER}`,
      picture: "Das gilt für Rätsel aus einem Bild.",
      daily: `Das gilt für die Rätsel des Tages. ${SPOILER}`,
    },
  },
};
