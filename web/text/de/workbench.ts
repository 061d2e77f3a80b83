import type { workbench as english } from "../en/workbench";
import { capital, pythonList, starterCode } from "../formats";
import { number, solutions } from "./phrases";

export const workbench: typeof english = {
  editor: "Dein Test, in Python",
  keys: "Strg+Eingabe führt aus. Escape und dann Tab verlässt den Editor.",
  run: "Ausführen",
  reset: "Von vorn",
  starter: starterCode(
    "columns[row] ist die Spalte der Dame in dieser",
    "Zeile, ab 0. Nur die letzte Dame ist neu.",
  ),
  vacant: "Hier wächst der Baum deines Tests.",
  idle: "Starte deinen Test und sieh, ob er stimmt.",
  running: "Läuft …",
  stopped: "Dein Code wurde nicht fertig, also haben wir ihn gestoppt. Eine Endlosschleife?",
  unloaded: "Python wurde nicht geladen. Prüfe die Verbindung und führe ihn erneut aus.",
  error: (message, at) => (at === null ? capital(message) : `Zeile ${at}: ${message}`),
  right: (found, nodes) =>
    `Richtig! Dein Test findet alle ${solutions(found)} und sonst nichts, mit ${number(nodes)} Knoten.`,
  lost: (columns, found, expected) =>
    `Dein Test verliert Lösungen: Er findet ${found} von ${expected}. Er lehnt die Spalten ${pythonList(columns)} ab (gezählt ab 0), die zu dieser führen.`,
  wrong: (columns) =>
    `Dein Test lässt falsche Bretter durch. Er akzeptiert die Spalten ${pythonList(columns)} (gezählt ab 0), in denen sich Damen bedrohen.`,
};
