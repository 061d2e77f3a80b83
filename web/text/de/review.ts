import type { review as english } from "../en/review";
import { clock } from "../formats";
import { marksAre, moves, plural, solutions } from "./phrases";

const mistakes = (count: number) => plural(count, "einem Fehler", `${count} Fehlern`);

export const review: typeof english = {
  waiting: "Ein Blick zurück …",
  outOfTime: "Für manche Züge reichte die Zeit nicht.",
  noMoves: "Mach einen Zug und schau dann hier zurück.",
  withoutTrial: "Dein Versuch zählt nicht mit.",
  hopeless: "Es lag nicht an dir: Das Rätsel ist unlösbar.",
  miscopied: "Der Start geht nicht auf. Er wurde wohl falsch nachgelegt.",
  lostAt: (move) => `Bei Zug\u00a0${move} ging es schief.`,
  lostEarlier: "Es ging schon vor diesen Zügen schief.",
  miscrossed: (crosses, notes = 0) =>
    `Deine Züge stimmen jetzt, aber ${marksAre(crosses, notes)} falsch.`,
  won: {
    flawless: "Ohne Fehler gelöst!",
    plain: "Du hast es gelöst!",
    after: (count) => `Gelöst, nach ${mistakes(count)}.`,
  },
  underway: {
    flawless: "Bisher kein Fehler.",
    plain: "Du kannst noch gewinnen.",
    after: (count) => `Wieder auf Kurs, nach ${mistakes(count)}.`,
  },

  chart: "Lösungen nach jedem Zug",
  chartOfBounds: "Lösungen (gepunktet: mindestens so viele)",
  moves: "Deine Züge",
  mistake: "Fehler",
  mistakes: "Fehler",
  slowest: "Längster Zug",
  duration: (seconds) => (seconds < 60 ? `${seconds}\u00a0s` : `${clock(seconds)}\u00a0min`),

  start: "Der Anfang",
  earlier: "Frühere Züge",
  move: (number) => `Zug ${number}`,
  tookBack: (count) => `${moves(count)} zurück`,

  left: (count, isExact) => `Noch ${isExact ? "" : "mindestens "}${solutions(count)}.`,
  unknown: "Wie es hier stand, wissen wir nicht.",
  needed: (technique) => `Der Kniff für diesen Zug: „${technique}“.`,
  noRule: "Zu diesem Zug führt keine einfache Regel.",
  slowestHere: "Hier hast du am längsten überlegt.",
  wrongMove: "Hier ging es schief.",
  wrongToo: "Auch das war ein Fehler.",
  wrongAnyway: "Dieser Zug steht dem Sieg noch im Weg.",
  stillLost: "Noch immer festgefahren.",
  mended: "Wieder auf Kurs!",
  playedOn: (count, time) => `Du hast noch ${moves(count)} gemacht${time ? ` (${time})` : ""}.`,
  turnedBack: (time) => `Du bist ${time ? `nach ${time}` : "gleich"} umgekehrt.`,

  tryAgain: "Noch mal",
  whyLost: (move) => `Warum Zug ${move} nicht geht`,
  noShortReason: "Einen kurzen Grund fanden wir nicht. Aber wir haben alles probiert: Nichts geht.",
  backToChart: "Zurück zur Kurve",
};
