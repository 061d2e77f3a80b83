import type { teaching as english } from "../en/teaching";
import { insightIdeas } from "./insights";
import { cell, list, markedOnes, markKinds, moves, NOUNS, plural, subjects } from "./phrases";
import { pipsIdeas } from "./pipsHints";

export { techniques } from "./techniques";

export const teaching: typeof english = {
  look: (about) => `Sieh dir ${subjects(about)} an.`,
  put: (noun, cells) =>
    `${cells.length === 1 ? `In ${cell(cells[0])}` : `Auf jedes der ${cells.length} markierten Felder`} gehört ${NOUNS[noun].a}.`,
  putPiece: (piece) => `Lege ${subjects([piece])} wie gezeigt.`,
  overCross: "Du hattest dort ein Kreuz, aber es geht.",
  crossOut: (cells) =>
    `Streiche ${cells.length === 1 ? `das Feld in ${cell(cells[0])}` : `die ${cells.length} eingekreisten Felder`}.`,
  ringed: (cells) => `Eingekreist: ${cells}.`,

  suppose: (noun, at) =>
    `Angenommen, in ${cell(at)} stünde ${NOUNS[noun].a}. Dann fielen die gestreiften Felder weg.`,
  tryMove: (number) => `Probieren wir das als Zug\u00a0${number} …`,
  fails: (number) => `Zug\u00a0${number} geht also nicht.`,
  among: (index, count) => `Fall ${index + 1} von ${count}:`,
  forces: (numbers) => `Das erzwingt Zug\u00a0${list(numbers.map(String))}.`,
  refuted: (noun, at) => `Also kann in ${cell(at)} ${NOUNS[noun].no} stehen.`,
  frameCount: (index, count) => `${index + 1}/${count}`,
  back: "Schritt zurück",
  forward: "Schritt weiter",
  next: "Weiter",
  doIt: "Ausführen",
  putAway: "Tipp schließen",

  crossesFirst: (crosses, notes = 0) =>
    `Zuerst ${plural(crosses + notes, notes > 0 ? "muss eine" : "muss eines", `müssen ${crosses + notes}`)} deiner ${markKinds(crosses, notes)} weg. Deine Züge stimmen.`,
  rubOut: (crosses, notes = 0) => `Entferne ${markedOnes(crosses, notes)}.`,

  takeBack: (count) =>
    `Nimm ${plural(count, "den markierten Zug", `die ${count} markierten Züge`)} zurück.`,
  orRewind: "Oder geh zurück, bis es wieder lösbar ist.",
  perhapsFewer: "Vielleicht reichen weniger.",
  rubOutToo: (crosses, notes = 0) => `Entferne auch ${markedOnes(crosses, notes)}.`,
  crossedAt: (cells) => `Falsch gestrichen: ${cells}.`,
  rewindButton: (count) => `${moves(count)} zurück`,
  why: "Warum?",
  none: "Auf die Schnelle haben wir keinen Tipp gefunden.",

  explain: {
    waiting: "Wir suchen den Weg …",
    unavailable: "„Erklären“ braucht den Löser, und der läuft gerade nicht.",
    steps: "Schritt",
    step: (index, count, grows) => `Schritt ${index + 1} von ${count}${grows ? "+" : ""}`,
    without: (count) =>
      `Weiter geht es ohne ${plural(count, "das markierte Kreuz", "die markierten Kreuze")}.`,
    crossesAt: (cells) => `Siehe ${cells}.`,
    end: "Ende",
    solved: "Und das ist die Lösung!",
    dead_end: "Von hier aus geht es nicht mehr auf.",
    conflict: "Hier ist schon eine Regel verletzt.",
    outOfTime: "Hier ging dem Löser die Zeit aus.",
    playOn: "Hier weiterspielen",
    fromTheStart: "Von vorn erklären",
  },

  guide: {
    title: "Techniken",
    link: (technique) => `Anleitung: ${technique}`,
    back: "Anleitung verlassen",
    choose: "Technik",
    next: "Nächste Technik",
    missing: "Diese Seite der Anleitung gibt es nicht",
    ideas: {
      ...insightIdeas,
      ...pipsIdeas,
      only: "Hat eine Zeile, Spalte oder Region nur so viele freie Felder, wie sie braucht, besetze sie.",
      confined:
        "Liegen zwei Regionen ganz in zwei Zeilen, sind diese vergeben. Liegen zwei Zeilen ganz in zwei Regionen, sind diese vergeben. Das gilt auch für Spalten und für jede Anzahl.",
      starves:
        "Ein Feld, das jede Möglichkeit einer Zeile, Spalte oder Region verhindert, bleibt leer.",
      no_way:
        "Probiere, wie sich eine Reihe oder Region füllen lässt. Ein Feld, das nie dabei ist, bleibt leer.",
      every_way:
        "Probiere, wie sich eine Reihe oder Region füllen lässt. Ein Feld, das immer dabei ist, ist sicher.",
      blocks:
        "Felder, die in 2×2 passen, fassen nur einen Stern. Gibt es nur so viele solche Gruppen, wie Sterne fehlen, bekommt jede einen. Das kann eine Reihe oder Region füllen.",
      squeeze:
        "Zähle, was die anderen Regionen einigen Reihen höchstens liefern: was sie brauchen oder was passt. Den Rest muss die letzte Region stellen.",
      spill:
        "Zähle, was die anderen Regionen einigen Reihen mindestens liefern. Was nicht mehr passt, muss woanders hin.",
      chain:
        "Probiere einen Zug im Kopf und schau, was er erzwingt. Scheitert etwas, war er falsch.",
      long_chain: "Das letzte Mittel: eine Annahme, die erst nach mehr als vier Zügen scheitert.",
      others_fail:
        "Probiere jeden Zug für eine Stelle. Scheitern alle bis auf einen, stimmt dieser.",
    },
  },
  proofs: {
    dot: "Punkt",
    ring: "Ring",
    weight: (value) => `Zahl ${value}`,
    listed: (sign, cells) => `Mit ${sign}: ${cells}.`,
  },
};
